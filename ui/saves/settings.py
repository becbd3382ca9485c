"""The player's choices. A value that is missing or unknown reads as the default."""

from collections.abc import Iterable

from engine.games import modes_of
from engine.records.dealt import GRADES
from engine.records.fields import Fields, dumps, versioned
from engine.rules import Rules
from ui.saves.vault import Vault
from ui.text import Choices

KEY = "settings"
VERSION = 1
DEAL_KINDS = ("winnable", "random")


class Settings:
    def __init__(self, vault: Vault) -> None:
        self._vault = vault
        self.reload()

    def reload(self) -> None:
        self.values: Fields = self._vault.read(KEY, lambda value: versioned(value, VERSION)) or {}

    def set(self, name: str, value: str | bool) -> None:
        self.reload()  # Another tab may have changed a different setting.
        self.values = {**self.values, "v": VERSION, name: value}
        self._vault.put(KEY, dumps(self.values))

    def flag(self, name: str, *, default: bool = False) -> bool:
        value = self.values.get(name)
        return value if isinstance(value, bool) else default

    def one_of(self, name: str, options: Iterable[str]) -> str:
        """The chosen option. The first is the default."""
        options = list(options)
        return self.values[name] if self.values.get(name) in options else options[0]

    def look(self, name: str) -> str:
        return self.one_of(name, Choices.LOOKS[name][1])

    def mode(self, family: str) -> Rules:
        """The mode that the next deal of a game is in."""
        modes = {rules.id: rules for rules in modes_of(family)}
        return modes[self.one_of(f"mode:{family}", modes)]

    def set_mode(self, rules: Rules) -> None:
        self.set(f"mode:{rules.family}", rules.id)

    def auto_home(self, rules: Rules) -> bool:
        return self.flag(f"auto-home:{rules.family}", default=bool(rules.auto_home))

    def grade(self) -> str:
        """The grade of the next winnable deal, which may be "any"; "" if deals are to be random."""
        winnable = self.one_of("kind", DEAL_KINDS) == "winnable"
        return self.one_of("grade", ("any", *GRADES)) if winnable else ""
