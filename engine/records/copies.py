"""Two copies of one attempt, after it has been to another device and back. No clock has a say."""

from engine.records import packing
from engine.records.attempt import Attempt


def on_one_path(one: Attempt, other: Attempt) -> bool:
    """Whether one is the other, played further. If not, they have parted ways."""
    if not (one.same_deal(other) and one.kind == other.kind):
        return False
    if one.win and other.win and one.win.finished and other.win.finished:
        return one.winning_line().upper() == other.winning_line().upper()
    behind, ahead = sorted((one, other), key=_progress)
    return any(_leads_to(behind.line, line) for line in (ahead.line, ahead.winning_line()))


def joined(ours: Attempt, theirs: Attempt) -> Attempt:
    """Of two copies on one path, the further, under our id and with all that either knows."""
    best = max(ours, theirs, key=_progress)
    both = ours, theirs
    return best._replace(
        id=ours.id,
        copy_of=ours.copy_of,
        ms=max(copy.ms for copy in both),
        hints=max(copy.hints for copy in both),
        proved=max(copy.proved for copy in both),
        coached=any(copy.coached for copy in both),
        unwinnable=any(copy.unwinnable for copy in both),
        mistakes=next((c.mistakes for c in (best, *both) if c.mistakes is not None), None),
        counts=any(copy.counts for copy in both),
        moved=any(copy.moved for copy in both),
        updated=max(ours.updated, best.updated),
    )


def _progress(copy: Attempt) -> tuple[bool, bool, int, int]:
    return bool(copy.win and copy.win.finished), bool(copy.win), len(copy.line), copy.at


def _leads_to(start: str, line: str) -> bool:
    """Whether a move was automatic makes no difference."""
    codes = packing.split(start.upper())
    return packing.split(line.upper())[: len(codes)] == codes
