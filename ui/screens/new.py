"""New deal, Restart, and the way back from either."""

from collections.abc import Iterator

from ui.markup import Child, button, row, rows
from ui.screens import Screen
from ui.screens.parts import deal_choices, resume_row
from ui.text import Common, Dealing, Games


class View(Screen):
    title = Dealing.TITLE
    sheet = True

    def body(self) -> Iterator[Child]:
        app = self.app
        yield from deal_choices(app, app.play.rules.family)
        yield button(Common.NEW_DEAL, app.dealer.new_deal, "primary")
        previous = app.dealer.previous()
        yield rows(
            row(Common.RESTART, app.dealer.restart, Dealing.RESTART_NOTE),
            previous and resume_row(app, previous, Common.PREVIOUS),
            row(Games.TITLE, app.navigator.opener("games")),
        )
