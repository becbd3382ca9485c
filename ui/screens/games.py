"""All Games."""

from collections.abc import Iterator

from engine.games import FAMILIES
from ui.markup import Child, icon, row, rows
from ui.screens import Screen
from ui.screens.pictures import emblem
from ui.text import Boards, Games


class View(Screen):
    title = Games.TITLE

    def body(self) -> Iterator[Child]:
        opener = self.app.navigator.opener
        games = map(self.app.settings.mode, FAMILIES)
        yield rows(
            *(
                row(
                    g.title,
                    opener("home", g.family),
                    g.summary,
                    emblem(g, self.app.settings.look("face")),
                )
                for g in games
            )
        )
        yield rows(
            row(Games.OPEN, opener("open_deal"), Games.OPEN_NOTE, icon("hash")),
            row(Boards.TITLE, opener("board"), Boards.NOTE, icon("new")),
        )
