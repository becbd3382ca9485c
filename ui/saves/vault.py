"""Storage that never raises, under our own prefix. What the browser refuses is kept in memory."""

from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

from engine.errors import PatienceError
from engine.records.fields import NewerVersionError, loads
from ui.kit.page import Storage, StorageError
from ui.words.catalogue import Trouble

T = TypeVar("T")
PREFIX = "patience:"
ASIDE = "aside:"
PICTURE = "picture"
# What start-up must see to: an import that is under way, and keys that only version 1 wrote.
STAGED, COMMITTED, OLD_LEDGER, OLD_JOURNAL = "staged:", "committed:", "ledger:", "journal"
UNSETTLED = STAGED, COMMITTED, OLD_LEDGER, OLD_JOURNAL


class Vault:
    def __init__(self, storage: Storage, warn: Callable[[str], None]) -> None:
        self._storage, self._warn = storage, warn
        self._unsaved: dict[str, str] = {}
        self._untouchable: set[str] = set()
        self._warned: set[str] = set()
        self._changed: set[str] = set()

    def get(self, key: str) -> str | None:
        return self._unsaved[key] if key in self._unsaved else self.stored(key)

    def stored(self, key: str) -> str | None:
        """What the browser holds, which another tab may have changed."""
        try:
            return self._storage.get(PREFIX + key)
        except StorageError:
            return None

    def keys(self, *prefixes: str) -> list[str]:
        try:
            ours = [key[len(PREFIX) :] for key in self._storage.keys() if key.startswith(PREFIX)]  # noqa: SIM118
        except StorageError:
            ours = []
        return sorted({key for key in (*ours, *self._unsaved) if key.startswith(prefixes)})

    def size(self) -> int:
        """How many characters we hold in storage."""
        return sum(len(self.stored(key) or "") for key in self.keys(""))

    def changed_keys(self) -> set[str]:
        """The keys that any tab has changed since the last call. The first call gives them all."""
        with suppress(StorageError):
            keys = (key for key in self._storage.changed_keys() if key.startswith(PREFIX))
            self._changed.update(key.removeprefix(PREFIX) for key in keys)
        changed, self._changed = self._changed, set()
        return changed

    def put(self, key: str, value: str) -> bool:
        """Whether the value reached storage. If not, it is tried again with each later write."""
        self._unsaved[key] = value
        self._changed.add(key)
        self.flush()
        if key in self._unsaved and key not in self._untouchable:
            self.warn_once(Trouble.NOT_SAVED)
        return key not in self._unsaved

    def flush(self) -> None:
        for key, value in list(self._unsaved.items()):
            if self.try_put(key, value):
                del self._unsaved[key]

    def forget_unsaved(self, key: str) -> None:
        self._unsaved.pop(key, None)
        self._changed.add(key)

    def unreadable(self) -> dict[str, str | None]:
        """Everything that was set aside or had to be left alone, exactly as it is stored."""
        return {key: self.stored(key) for key in (*self.keys(ASIDE), *self._untouchable)}

    def try_put(self, key: str, value: str) -> bool:
        """Write now or not at all, and say nothing."""
        if key in self._untouchable:
            return False
        try:
            self._storage.put(PREFIX + key, value)
        except StorageError:
            return False
        return True

    def remove(self, key: str) -> None:
        self.forget_unsaved(key)
        if key in self._untouchable:
            return
        try:
            self._storage.remove(PREFIX + key)
        except StorageError:
            self.warn_once(Trouble.NOT_SAVED)

    def read(self, key: str, parse: Callable[[object], T]) -> T | None:
        """A JSON record. One that is damaged is set aside, and a newer one is left as it is."""
        value = self.get(key)
        if value is None:
            return None
        try:
            return parse(loads(value))
        except NewerVersionError:
            self._untouchable.add(key)
            self.warn_once(Trouble.NEWER)
        except PatienceError:
            self.set_aside(key, value)
        return None

    def set_aside(self, key: str, value: str) -> None:
        place = ASIDE + key
        while self.stored(place) not in (None, value):
            place += "+"
        if self.try_put(place, value):
            self.remove(key)
        else:
            # With no room for a copy, the original must not be overwritten.
            self._untouchable.add(key)
        self.warn_once(Trouble.UNREADABLE)

    def warn_once(self, message: str) -> None:
        if message not in self._warned:
            self._warned.add(message)
            self._warn(message)
