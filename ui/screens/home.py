"""One game's home."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from engine.games import modes_of
from ui.markup import Child, button, icon, row, rows
from ui.screens import Screen
from ui.screens.parts import deal_choices, resume_row
from ui.text import Common, Daily, Games, Help, Statistics

if TYPE_CHECKING:
    from ui.app import App


class View(Screen):
    def __init__(self, app: "App", family: str) -> None:
        super().__init__(app)
        self._family = family
        self.title = modes_of(family)[0].title

    def body(self) -> Iterator[Child]:
        app, family = self.app, self._family
        ids = [rules.id for rules in modes_of(family)]
        going = [attempt for attempt in app.shelf.all() if attempt.open and attempt.game in ids]
        # The latest game in each mode.
        latest = [a for a in going if a is next(b for b in going if b.game == a.game)]
        if latest:
            yield rows(*(resume_row(app, attempt, Games.CONTINUE) for attempt in latest))
        yield from deal_choices(app, family)
        yield button(Common.NEW_DEAL, lambda: app.dealer.new_deal(family), "primary")
        opener = app.navigator.opener
        yield rows(
            row(Daily.TITLE, opener("daily", family), lead=icon("calendar")),
            row(Statistics.TITLE, opener("statistics", family), lead=icon("chart")),
            row(Help.TITLE, opener("rules", family), lead=icon("book")),
            row(Games.OPEN, opener("open_deal", family), lead=icon("hash")),
        )
