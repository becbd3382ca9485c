"""The player's choices. A value that is missing or unknown reads as the default."""

from collections.abc import Iterable

from engine.entry import Entry, Family
from engine.records.dealt import GRADES
from engine.records.fields import Fields, dumps, versioned
from engine.registry import modes_of
from ui.saves.vault import Vault

KEY = "settings"
VERSION = 1
DEAL_KINDS = ("winnable", "random")
# The options of each look. The first is the default.
LOOKS = {
    "face": ("minimal", "large", "four", "classic"),
    "back": ("lattice", "harlequin", "waves", "stars", "sunrise", "tartan"),
    "felt": ("baize", "ocean", "claret", "heather", "slate", "walnut"),
    "theme": ("system", "light", "dark"),
    "hand": ("right", "left"),
    "pace": ("normal", "slow", "fast", "off"),
}
# Each flag's default: first the switches, then what has happened once and for all.
FLAGS = {
    "one-tap": False,
    "sound": False,
    "haptics": False,
    "keys": True,
    "tip-seen": False,
    "install-seen": False,
    "asked-to-persist": False,
}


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

    def fill_in(self, others: Fields) -> bool:
        """Take another device's choices where this one has made none. Whether that was stored."""
        self.values = {**others, **self.values, "v": VERSION}
        return self._vault.put(KEY, dumps(self.values))

    def flag(self, name: str) -> bool:
        return self._boolean(name, FLAGS[name])

    def raise_flag(self, name: str) -> bool:
        """True if it was not raised already."""
        if self.flag(name):
            return False
        self.set(name, True)
        return True

    def _boolean(self, name: str, default: bool) -> bool:
        value = self.values.get(name)
        return value if isinstance(value, bool) else default

    def one_of(self, name: str, options: Iterable[str]) -> str:
        """The chosen option. The first is the default."""
        options = list(options)
        return self.values[name] if self.values.get(name) in options else options[0]

    def look(self, name: str) -> str:
        return self.one_of(name, LOOKS[name])

    def mode(self, family: Family) -> Entry:
        """The mode that the next deal of a game is in."""
        modes = {entry.id: entry for entry in modes_of(family)}
        return modes[self.one_of(f"mode:{family.name}", modes)]

    def set_mode(self, entry: Entry) -> None:
        self.set(f"mode:{entry.family.name}", entry.id)

    def auto_home(self, entry: Entry) -> bool:
        return self._boolean(f"auto-home:{entry.family.name}", bool(entry.advice.auto_home))

    def set_auto_home(self, family: Family, on: bool) -> None:
        self.set(f"auto-home:{family.name}", on)

    def grade(self) -> str:
        """The grade of the next winnable deal, which may be "any"; "" if deals are to be random."""
        winnable = self.one_of("kind", DEAL_KINDS) == "winnable"
        return self.one_of("grade", ("any", *GRADES)) if winnable else ""
