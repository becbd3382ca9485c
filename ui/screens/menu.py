"""The menu."""

from collections.abc import Iterator

from ui.markup import Child, icon, paragraph, row, rows
from ui.screens import Screen
from ui.text import Dealing, Menu, Sharing


class View(Screen):
    title = Menu.TITLE
    sheet = True

    def body(self) -> Iterator[Child]:
        opener = self.app.navigator.opener
        yield rows(
            row(Dealing.UNFINISHED, opener("unfinished"), lead=icon("clock")),
            row(Sharing.TITLE, opener("share"), lead=icon("share")),
        )
        yield paragraph(Menu.OFFLINE if self.app.offline_ready else Menu.NOT_OFFLINE, "quiet")
