"""Text being typed. It outlives its dialog, and a reload, until it has been used."""

from engine.errors import PatienceError
from engine.formats.typed import check_length
from ui.saves.safe_storage import SafeStorage
from ui.words.reasons import explain


class Draft:
    def __init__(self, drafts: SafeStorage, name: str) -> None:
        self._drafts, self._key = drafts, f"draft:{name}"
        self.text, self.error = drafts.get(self._key) or "", ""

    def type(self, text: str) -> None:
        self.text, self.error = text, ""
        try:
            check_length(text)
        except PatienceError as error:
            self.error = explain(error.reason)
            self.used()  # Kept, it would take the room that the games need.
        else:
            self._drafts.put(self._key, text)

    def used(self) -> None:
        self._drafts.remove(self._key)
