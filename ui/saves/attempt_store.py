"""The attempts in storage, each under its own key, so that two tabs never share a write."""

from collections.abc import Callable
from operator import attrgetter
from typing import TYPE_CHECKING

from engine.formats.links import Link
from engine.records import packing
from engine.records.attempt import Attempt, new_id
from engine.records.fields import dumps, invalid, loads
from engine.registry import entry_for
from engine.work import Work
from ui.kit.page import Database
from ui.saves.archive import Archive
from ui.saves.safe_storage import ATTEMPT, SafeStorage

if TYPE_CHECKING:
    from engine.records.stats import Totals
    from ui.saves.results import ResultStore


def _later(_base: str | None, ours: str, theirs: str) -> str:
    return max(ours, theirs, key=lambda text: Attempt.from_fields(loads(text)).updated)


class AttemptStore:
    def __init__(self, storage: SafeStorage, database: Database, now: Callable[[], int]) -> None:
        self.archive = Archive(database, storage)
        self.storage, self.now = storage, now
        self._attempts: dict[str, Attempt] = {}
        self._unread: set[str] = set()  # Ids whose records have changed since they were read.
        self._sorted: list[Attempt] | None = None
        self._results: ResultStore | None = None
        self._latest = 0

    @property
    def results(self) -> "ResultStore":
        if not self._results:
            from ui.saves.results import ResultStore  # Starting a game does not need it.

            self._results = ResultStore(self.storage)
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

        attempt = self.storage.read(ATTEMPT + attempt_id, parse)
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
        from engine.records.retention import UNFINISHED_KEPT  # Start-up does without it.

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
        for key in self.storage.changed_keys():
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

    def stamped(self, attempt: Attempt, *, played: bool) -> Attempt:
        """Unless it was `played`, it keeps its date and its place among the others."""
        if not played:
            return attempt._replace(updated=attempt.updated + 1)
        now = self.now()
        self._latest = max(now, self._latest + 1, attempt.updated + 1)  # Clocks get set back.
        return attempt._replace(updated=self._latest, played_at=max(now, 0))

    def write(self, attempt: Attempt) -> bool:
        text = dumps(attempt.to_fields())
        stored = self.storage.put(ATTEMPT + attempt.id, text, _later)
        self.archive.keep(attempt, text)
        return stored

    def restore(self, attempt: Attempt) -> None:
        """Bring one from the archive, where it cannot be played on or added to."""
        if not self.get(attempt.id):
            self.write(attempt)

    def discard(self, attempt_id: str) -> None:
        self.storage.remove(ATTEMPT + attempt_id)

    def set_aside(self, attempt_id: str) -> None:
        self.storage.set_aside(ATTEMPT + attempt_id, self.storage.get(ATTEMPT + attempt_id) or "")

    def lower_latest_stamp(self, latest: int) -> None:
        """No record is stamped later than this any more."""
        self._latest = latest
