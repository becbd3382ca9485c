"""Exporting and importing a backup."""

from collections.abc import Iterator

from engine.daily import day_text
from engine.errors import PatienceError
from engine.records.fields import dumps
from ui import text
from ui.markup import Child, button, el, message, paragraph
from ui.saves import backups
from ui.screens import Screen
from ui.text import Backups


class View(Screen):
    title = Backups.TITLE
    _message = ""

    def body(self) -> Iterator[Child]:
        yield paragraph(Backups.WHY)
        yield button(Backups.EXPORT, self._export, "primary")
        picker = el("input", type="file")._replace(on_file=self._import)
        yield el("label", "button picker", Backups.IMPORT, picker)
        yield message(self._message)
        yield paragraph(Backups.MERGING, "quiet")
        if self.app.vault.unreadable():
            yield paragraph(Backups.UNREADABLE)
            yield button(Backups.EXPORT_UNREADABLE, self._export_unreadable)

    def _export_unreadable(self) -> None:
        self.app.page.download("patience-unreadable.json", dumps(self.app.vault.unreadable()))

    def _export(self) -> None:
        app = self.app
        app.save()
        name = f"patience-{day_text(app.page.today())}.json"
        app.page.download(name, backups.export(app.vault, app.shelf, app.settings))
        self._message = Backups.EXPORTED.format(name=name)

    def _import(self, content: bytes) -> None:
        app = self.app
        try:
            added = backups.merge(content, app.vault, app.shelf, app.settings)
        except PatienceError as error:
            self._message = Backups.REFUSED.format(cause=error)
        else:
            self._message = Backups.IMPORTED.format(games=text.counted(added, "more game"))
            if app.catch_up():
                app.notes.say(Backups.GAME_CHANGED)
