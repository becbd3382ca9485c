"""Two copies of one attempt, after it has been to another device and back. No clock has a say."""

from collections.abc import Iterable

from engine.records import packing
from engine.records.attempt import Attempt, new_id

_COPIES_COMPARED = 20  # No game parts ways so often, and a made-up file must not take for ever.


class Collection:
    """Our attempts, as copies from outside are merged in."""

    def __init__(self, attempts: Iterable[Attempt]) -> None:
        self._by_id: dict[str, Attempt] = {}
        self._copies: dict[tuple[str, str], list[str]] = {}
        self._won: set[str] = set()
        self.parted = 0  # How many had been played differently here and there.
        for attempt in attempts:
            self._hold(attempt)

    def has_a_copy(self, theirs: Attempt) -> bool:
        return (theirs.counts_as, theirs.retry) in self._copies

    def take(self, theirs: Attempt, *, won: bool) -> Attempt | None:
        """The record to store, if it adds anything. `won` is what the results say of its game."""
        ids = self._copies.get((theirs.counts_as, theirs.retry), [])[-_COPIES_COMPARED:]
        namesake = self._by_id.get(theirs.id)
        for ours in filter(None, (namesake, *map(self._by_id.get, ids))):
            if ours.counts_as == theirs.counts_as and _on_one_path(ours, theirs):
                both = _joined(ours, theirs)
                return None if both == ours else self._hold(both)
        if not theirs.win and (won or theirs.counts_as in self._won):
            theirs = theirs._replace(closed=True)
        if namesake:
            theirs = theirs._replace(id=new_id(), copy_of=theirs.counts_as)
        self.parted += bool(ids)
        return self._hold(theirs)

    def _hold(self, attempt: Attempt) -> Attempt:
        if attempt.id not in self._by_id:
            self._copies.setdefault((attempt.counts_as, attempt.retry), []).append(attempt.id)
        if attempt.win:
            self._won.add(attempt.counts_as)
        self._by_id[attempt.id] = attempt
        return attempt


def _on_one_path(one: Attempt, other: Attempt) -> bool:
    """Whether one is the other, played further. If not, they have parted ways."""
    if not (one.same_deal(other) and (one.kind == "daily") == (other.kind == "daily")):
        return False
    if one.win and other.win and one.win.finished and other.win.finished:
        return one.winning_line().upper() == other.winning_line().upper()
    behind, ahead = sorted((one, other), key=_progress)
    return any(_leads_to(behind.line, line) for line in (ahead.line, ahead.winning_line()))


def _joined(ours: Attempt, theirs: Attempt) -> Attempt:
    """Of two copies on one path, the further, under our id and with all that either knows."""
    best = max(ours, theirs, key=_progress)
    both = ours, theirs
    # One may have been dealt before its pool had come.
    graded = max(best, *both, key=lambda copy: (copy.kind == "winnable", bool(copy.grade)))
    return best.helped(*ours.help, *theirs.help)._replace(
        id=ours.id,
        copy_of=ours.copy_of,
        kind=graded.kind,
        grade=graded.grade,
        erased_ms=min(copy.erased_ms for copy in both),
        ms=max(copy.ms for copy in both),
        hints=max(copy.hints for copy in both),
        proved=max(copy.proved for copy in both),
        coached=any(copy.coached for copy in both),
        unwinnable=any(copy.unwinnable for copy in both),
        mistakes=next((c.mistakes for c in (best, *both) if c.mistakes is not None), None),
        counts=any(copy.counts for copy in both),
        moved=any(copy.moved for copy in both),
        updated=ours.updated if best is ours else max(ours.updated + 1, best.updated),
    )


def _progress(copy: Attempt) -> tuple[bool, bool, int, int]:
    return bool(copy.win and copy.win.finished), bool(copy.win), len(copy.line), copy.at


def _leads_to(start: str, line: str) -> bool:
    """Whether a move was automatic makes no difference."""
    codes = packing.split(start.upper())
    return packing.split(line.upper())[: len(codes)] == codes
