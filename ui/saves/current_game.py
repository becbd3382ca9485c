"""Which attempt is on this tab's table, and whether another tab has changed it."""

from collections.abc import Iterator
from contextlib import suppress

from engine.records.attempt import Attempt, new_id
from ui.kit.page import Storage, StorageError
from ui.saves.attempt_store import AttemptStore
from ui.saves.safe_storage import ATTEMPT, CURRENT, PREFIX


class CurrentGame:
    def __init__(self, store: AttemptStore, tab: Storage) -> None:
        self._store, self._storage, self._tab = store, store.storage, tab
        self._id = ""
        self._record: str | None = None  # As it was when we last looked or wrote.

    def ids_to_resume(self) -> Iterator[str]:
        """To try on opening: this tab's game, or else the last one played in any tab."""
        own = None
        with suppress(StorageError):
            own = self._tab.get(PREFIX + CURRENT)
        wanted = dict.fromkeys(filter(None, (own, self._storage.get(CURRENT))))
        yield from wanted
        if wanted:
            # The pointer or its game is damaged, which is no reason to hide the others.
            yield from (attempt.id for attempt in self._store.unfinished(""))

    def save(self, attempt: Attempt, *, played: bool) -> Attempt:
        """Store it as the one to come back to. Returns it as stored."""
        attempt = self._store.stamped(attempt, played=played)
        self._store.write(attempt)
        if self._storage.get(CURRENT) != attempt.id:
            self._storage.put(CURRENT, attempt.id)
        self.watch(attempt.id)
        return attempt

    def watch(self, attempt_id: str) -> None:
        self._record = self._storage.get(ATTEMPT + attempt_id)
        if self._id != attempt_id:
            self._id = attempt_id
            with suppress(StorageError):
                self._tab.put(PREFIX + CURRENT, attempt_id)

    def changed_elsewhere(self, attempt_id: str) -> bool:
        return self._storage.get(ATTEMPT + attempt_id) != self._record

    def revived(self, old: Attempt) -> Attempt:
        """An attempt whose record has gone from storage while it was on the table."""
        if not (old.counts and old.moved) or self._store.results.get(old):
            return old
        # Its result has gone too, so the statistics were reset. A win that was erased takes
        # another id, which leaves the old one for a backup to bring back.
        if old.win:
            return old._replace(id=new_id(), copy_of="", retry="", counts=False, moved=False)
        return old.after_reset()
