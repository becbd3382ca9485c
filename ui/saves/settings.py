"""The player's choices. A value that is missing or unknown reads as the default."""

from engine.games import GAMES
from engine.records.fields import Fields, dumps, versioned
from engine.rules import Rules
from ui.saves.vault import Vault

KEY = "settings"
VERSION = 1


class Settings:
    def __init__(self, vault: Vault) -> None:
        self._vault = vault
        self.reload()

    def reload(self) -> None:
        self._values: Fields = self._vault.read(KEY, lambda value: versioned(value, VERSION)) or {}

    def set(self, name: str, value: str | bool) -> None:
        self.reload()  # Another tab may have changed a different setting.
        self._values = {**self._values, "v": VERSION, name: value}
        self._vault.put(KEY, dumps(self._values))

    def mode(self, family: str) -> Rules:
        """The mode that the next deal of a game is in."""
        modes = modes_of(family)
        return next((m for m in modes if m.id == self._values.get(f"mode:{family}")), modes[0])

    def set_mode(self, rules: Rules) -> None:
        self.set(f"mode:{rules.family}", rules.id)


def modes_of(family: str) -> list[Rules]:
    return [rules for rules in GAMES.values() if rules.family == family]
