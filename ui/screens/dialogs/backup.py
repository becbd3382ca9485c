"""Exporting and importing a backup."""

from collections.abc import Iterator
from dataclasses import dataclass

from engine.errors import PatienceError
from engine.formats.daily import day_text
from engine.records.fields import dumps
from ui.kit.markup import Child, button, el, message, paragraph
from ui.kit.page import Page
from ui.saves import backups
from ui.saves.settings import Settings
from ui.saves.shelf import Shelf
from ui.saves.vault import Vault
from ui.screens.dialog import Dialog
from ui.screens.notes import Notes
from ui.session.session import Session
from ui.words import names
from ui.words.catalogue import Backups


@dataclass
class BackupDialog(Dialog):
    page: Page
    vault: Vault
    settings: Settings
    shelf: Shelf
    session: Session
    notes: Notes

    title = Backups.TITLE
    _message = ""

    def body(self) -> Iterator[Child]:
        yield paragraph(Backups.WHY)
        yield button(Backups.EXPORT, self._export, "primary")
        picker = el("input", type="file")._replace(on_file=self._import)
        yield el("label", "button picker", Backups.IMPORT, picker)
        yield message(self._message)
        yield paragraph(Backups.MERGING, "quiet")
        if self.vault.unreadable():
            yield paragraph(Backups.UNREADABLE)
            yield button(Backups.EXPORT_UNREADABLE, self._export_unreadable)

    def _export_unreadable(self) -> None:
        self.page.download("patience-unreadable.json", dumps(self.vault.unreadable()))

    def _export(self) -> None:
        self.session.save()
        name = f"patience-{day_text(self.page.today())}.json"
        self.page.download(name, backups.export(self.vault, self.shelf, self.settings))
        self._message = Backups.EXPORTED.format(name=name)

    def _import(self, content: bytes) -> None:
        try:
            added = backups.merge(content, self.vault, self.shelf, self.settings)
        except PatienceError as error:
            self._message = Backups.REFUSED.format(cause=error.reason)
        else:
            self._message = Backups.IMPORTED.format(games=names.counted(added, "more game"))
            if self.session.catch_up():
                self.notes.say(Backups.GAME_CHANGED)
