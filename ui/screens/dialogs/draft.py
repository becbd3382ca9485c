"""Text being typed. It outlives its dialog, and a reload, until it has been used."""

from ui.saves.vault import Vault


class Draft:
    def __init__(self, drafts: Vault, name: str) -> None:
        self._drafts, self._key = drafts, f"draft:{name}"
        self.text, self.error = drafts.get(self._key) or "", ""

    def type(self, text: str) -> None:
        self.text, self.error = text, ""
        self._drafts.put(self._key, text)

    def used(self) -> None:
        self._drafts.remove(self._key)
