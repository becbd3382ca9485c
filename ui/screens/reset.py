"""The question asked before statistics are reset."""

from collections.abc import Iterator

from ui.markup import Child, actions, button, paragraph
from ui.saves.housekeeping import reset_statistics
from ui.screens import Screen
from ui.text import Statistics


class View(Screen):
    title = Statistics.RESET_TITLE
    sheet = True

    def body(self) -> Iterator[Child]:
        yield paragraph(Statistics.RESET_WARNING)
        yield actions(
            button(Statistics.KEEP, self.app.navigator.back, "primary"),
            button(Statistics.ERASE, self._erase, "danger"),
        )

    def _erase(self) -> None:
        app = self.app
        app.save()
        app.play.change(moved=False, counts=app.play.attempt.counts and not app.play.attempt.win)
        reset_statistics(app.shelf)
        app.navigator.back()
