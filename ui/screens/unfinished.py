"""The games that were left."""

from collections.abc import Iterator

from ui.markup import Child, paragraph, rows
from ui.screens import Screen
from ui.screens.parts import resume_row
from ui.text import Dealing


class View(Screen):
    title = Dealing.UNFINISHED

    def body(self) -> Iterator[Child]:
        app = self.app
        attempts = app.shelf.unfinished(app.play.attempt.id)
        if not attempts:
            yield paragraph(Dealing.NONE_UNFINISHED, "nothing")
            return
        yield paragraph(Dealing.UNFINISHED_NOTE, "quiet")
        yield rows(*(resume_row(app, attempt) for attempt in attempts))
