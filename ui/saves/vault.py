"""Storage that never raises, under our own prefix. What the browser refuses is kept in memory."""

from collections.abc import Callable
from typing import TypeVar

from engine.errors import PatienceError
from engine.records.fields import NewerVersionError, checked, dumps, loads
from ui.kit.page import Storage, StorageError
from ui.words.catalogue import Trouble

T = TypeVar("T")
PREFIX = "patience:"
ASIDE = "aside:"
JOURNAL = "journal"


class Vault:
    def __init__(self, storage: Storage, warn: Callable[[str], None]) -> None:
        self._storage, self._warn = storage, warn
        self._unsaved: dict[str, str] = {}
        self._untouchable: set[str] = set()
        self._warned: set[str] = set()

    def get(self, key: str) -> str | None:
        return self._unsaved[key] if key in self._unsaved else self.stored(key)

    def stored(self, key: str) -> str | None:
        """What the browser holds, which another tab may have changed."""
        try:
            return self._storage.get(PREFIX + key)
        except StorageError:
            return None

    def keys(self, prefix: str) -> list[str]:
        try:
            ours = [key[len(PREFIX) :] for key in self._storage.keys() if key.startswith(PREFIX)]  # noqa: SIM118
        except StorageError:
            ours = []
        return sorted({key for key in (*ours, *self._unsaved) if key.startswith(prefix)})

    def put(self, key: str, value: str) -> bool:
        """Whether the value reached storage. If not, it is tried again with each later write."""
        self._unsaved[key] = value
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

    def commit(self, writes: dict[str, str]) -> bool:
        """Make every write or none, even if the page is killed half-way."""
        if not self.try_put(JOURNAL, dumps({key: self.stored(key) for key in writes})):
            return False
        if all(self.try_put(key, value) for key, value in writes.items()):
            self.remove(JOURNAL)
        if self.stored(JOURNAL) is not None:
            self.roll_back()
            return False
        for key in writes:
            self.forget_unsaved(key)
        return True

    def roll_back(self) -> None:
        """Undo a commit that did not finish, if there is one."""
        before = self.read(JOURNAL, lambda value: checked(value, dict, "journal"))
        if before is None:
            return
        # Removals go first, to make room.
        for key, value in sorted(before.items(), key=lambda item: item[1] is not None):
            if isinstance(value, str):
                self.try_put(key, value)
            else:
                self.remove(key)
        self.remove(JOURNAL)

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
            self._untouchable.add(
                key
            )  # With no room for a copy, the original must not be overwritten.
        self.warn_once(Trouble.UNREADABLE)

    def warn_once(self, message: str) -> None:
        if message not in self._warned:
            self._warned.add(message)
            self._warn(message)
