"""A set of deal numbers, kept as ranges, so that playing them in order takes no room."""

from collections.abc import Iterable

from engine.records.fields import invalid, matching
from engine.shuffle import LAST_DEAL

Ranges = list[tuple[int, int]]  # The first and last of each, in order, with gaps between.


def united(ranges: Iterable[tuple[int, int]]) -> Ranges:
    union: Ranges = []
    for first, last in sorted(ranges):
        if union and first <= union[-1][1] + 1:
            union[-1] = union[-1][0], max(last, union[-1][1])
        else:
            union.append((first, last))
    return union


def first_gap(ranges: Ranges) -> int:
    return ranges[0][1] + 1 if ranges and ranges[0][0] == 1 else 1


def to_text(ranges: Ranges) -> str:
    return " ".join(f"{first}-{last}" if first < last else str(first) for first, last in ranges)


def from_text(value: object) -> Ranges:
    words = matching(value, r"(?:[0-9]{1,10}(?:-[0-9]{1,10})?(?: |\Z))*+", "won").split()
    ranges = [(int(word.partition("-")[0]), int(word.rpartition("-")[2])) for word in words]
    if not all(1 <= first <= last <= LAST_DEAL for first, last in ranges):
        raise invalid("won")
    return united(ranges)
