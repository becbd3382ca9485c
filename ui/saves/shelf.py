"""The attempts in storage, each under its own key, so that two tabs never share a write."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from operator import attrgetter
from typing import TYPE_CHECKING

from engine.formats.links import Link
from engine.records import packing
from engine.records.attempt import Attempt, new_id
from engine.records.fields import dumps, invalid, loads
from engine.registry import entry_for
from engine.work import Work
from ui.kit.page import Database, Storage, StorageError
from ui.saves.archive import Archive
from ui.saves.vault import ATTEMPT, PREFIX, Vault

if TYPE_CHECKING:
    from engine.records.stats import Totals
    from ui.saves.results import ResultStore

CURRENT = "current"
UNFINISHED_KEPT = 20


def _later(_base: str | None, ours: str, theirs: str) -> str:
    return max(ours, theirs, key=lambda text: Attempt.from_fields(loads(text)).updated)


class Shelf:
    def __init__(
        self, vault: Vault, tab: Storage, database: Database, now: Callable[[], int]
    ) -> None:
        self.archive = Archive(database, vault)
        self.vault, self._tab, self.now = vault, tab, now
        self._attempts: dict[str, Attempt] = {}
        self._unread: set[str] = set()  # Ids whose records have changed since they were read.
        self._sorted: list[Attempt] | None = None
        self._results: ResultStore | None = None
        self._latest = 0
        self._watched = ""
        self._on_table: str | None = None  # Its record, when we last looked or wrote.

    @property
    def results(self) -> "ResultStore":
        if not self._results:
            from ui.saves.results import ResultStore  # Starting a game does not need it.

            self._results = ResultStore(self.vault)
        self._notice_changes()
        return self._results

    def new(self, link: Link, kind: str) -> Attempt:
        return Attempt(
            new_id(),
            link.game_id,
            link.deal,
            kind,
            line=packing.pack(entry_for(link.game_id).rules, link.moves),
            at=len(link.moves),
            board=link.board,
            coached=link.coached,
            help=("coach",) if link.coached else (),
        )

    # Reading.

    def get(self, attempt_id: str) -> Attempt | None:
        def parse(value: object) -> Attempt:
            attempt = Attempt.from_fields(value)
            if attempt.id != attempt_id:
                raise invalid("id")
            return attempt

        attempt = self.vault.read(ATTEMPT + attempt_id, parse)
        self._latest = max(self._latest, attempt.updated if attempt else 0)
        return attempt

    def all(self) -> list[Attempt]:
        """Every readable attempt, the last played first. The list is shared: do not change it."""
        self._notice_changes()
        while self._unread:
            self._read_one()
        if self._sorted is None:
            self._sorted = sorted(self._attempts.values(), key=attrgetter("updated"), reverse=True)
        return self._sorted

    def unfinished(self, besides: str) -> list[Attempt]:
        return [a for a in self.all() if a.unfinished and a.id != besides][:UNFINISHED_KEPT]

    def dailies_under_way(self, game_id: str) -> dict[int, Attempt]:
        """For each day, the attempt that opening its daily carries on."""
        dailies = (a for a in reversed(self.all()) if a.kind == "daily" and a.game == game_id)
        latest = {a.deal: a for a in dailies if a.line and a.counts}
        return {day: attempt for day, attempt in latest.items() if attempt.unfinished}

    def totals(self) -> dict[str, "Totals"]:
        return self.results.totals(self.all())

    def reading_ahead(self) -> Work[None]:
        """Read the records while the player is not waiting, so that no dialog has to."""
        from ui.saves.results import by_part

        self._notice_changes()
        while self._unread:
            self._read_one()
            yield 0
        for name, attempts in by_part(self.all()).items():
            self.results.totals_of_part(name, attempts)
            yield 0

    def _notice_changes(self) -> None:
        for key in self.vault.changed_keys():
            if key.startswith(ATTEMPT):
                self._unread.add(key.removeprefix(ATTEMPT))
            elif self._results:
                self._results.recheck(key)

    def _read_one(self) -> None:
        attempt_id, self._sorted = self._unread.pop(), None
        if attempt := self.get(attempt_id):
            self._attempts[attempt_id] = attempt
        else:
            self._attempts.pop(attempt_id, None)

    # Writing.

    def write(self, attempt: Attempt) -> bool:
        text = dumps(attempt.to_fields())
        stored = self.vault.put(ATTEMPT + attempt.id, text, _later)
        self.archive.keep(attempt, text)
        return stored

    def take_down(self, attempt: Attempt) -> None:
        """Bring one from the archive, where it cannot be played on or added to."""
        if not self.get(attempt.id):
            self.write(attempt)

    def discard(self, attempt_id: str) -> None:
        self.vault.remove(ATTEMPT + attempt_id)

    def set_aside(self, attempt_id: str) -> None:
        self.vault.set_aside(ATTEMPT + attempt_id, self.vault.get(ATTEMPT + attempt_id) or "")

    def set_back(self, latest: int) -> None:
        """No record is stamped later than this any more."""
        self._latest = latest

    # The game on the table.

    def ways_back(self) -> Iterator[str]:
        """The ids to try on opening: this tab's game, or else the last one played in any tab."""
        own = None
        with suppress(StorageError):
            own = self._tab.get(PREFIX + CURRENT)
        wanted = dict.fromkeys(filter(None, (own, self.vault.get(CURRENT))))
        yield from wanted
        if wanted:
            # The pointer or its game is damaged, which is no reason to hide the others.
            yield from (attempt.id for attempt in self.unfinished(""))

    def save(self, attempt: Attempt, *, played: bool) -> Attempt:
        """Store the game on the table as the one to come back to. Returns it as stored.

        Unless it was `played`, it keeps its date and its place among the others.
        """
        now = self.now()
        if played:
            self._latest = max(now, self._latest + 1, attempt.updated + 1)  # Clocks get set back.
            attempt = attempt._replace(updated=self._latest, played_at=max(now, 0))
        else:
            attempt = attempt._replace(updated=attempt.updated + 1)
        self.write(attempt)
        if self.vault.get(CURRENT) != attempt.id:
            self.vault.put(CURRENT, attempt.id)
        self.watch(attempt.id)
        return attempt

    def watch(self, attempt_id: str) -> None:
        self._on_table = self.vault.get(ATTEMPT + attempt_id)
        if self._watched != attempt_id:
            self._watched = attempt_id
            with suppress(StorageError):
                self._tab.put(PREFIX + CURRENT, attempt_id)

    def changed_elsewhere(self, attempt_id: str) -> bool:
        return self.vault.get(ATTEMPT + attempt_id) != self._on_table

    def revived(self, old: Attempt) -> Attempt:
        """An attempt whose record has gone from storage while it was on the table."""
        if not (old.counts and old.moved) or self.results.get(old):
            return old
        # Its result has gone too, so the statistics were reset. A win that was erased takes
        # another id, which leaves the old one for a backup to bring back.
        if old.win:
            return old._replace(id=new_id(), copy_of="", retry="", counts=False, moved=False)
        return old.after_reset()
