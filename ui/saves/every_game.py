"""Going through the whole archive, a stretch at a time, inside a chore."""

from functools import partial
from typing import NamedTuple

from engine.records.attempt import Attempt
from engine.work import Work
from ui.kit.chore import awaited
from ui.saves.archive import UNLESS_NEWER, Leaf, Place
from ui.saves.shelf import Shelf
from ui.saves.vault import RESET

AT_A_TIME = 100


class Games(NamedTuple):
    attempts: list[Attempt]
    answered: bool  # The archive did, to the end.
    unreadable: int


def reading_every_game(shelf: Shelf) -> Work[Games]:
    """Those at hand and those in the archive. Play may go on meanwhile."""
    found, unreadable = {attempt.id: attempt for attempt in shelf.all()}, 0
    expected: int = yield from awaited(shelf.archive.count)
    end: Place | None = None
    while True:
        leaf: Leaf | None = yield from awaited(partial(shelf.archive.page, end, AT_A_TIME))
        if leaf:
            unreadable += leaf.unreadable
            for attempt in leaf.attempts:
                if attempt.updated > found.setdefault(attempt.id, attempt).updated:
                    found[attempt.id] = attempt
            yield min(len(found) / max(expected, 1), 1)
        if not (leaf and (end := leaf.end)):
            break
    for attempt in shelf.all():
        if attempt.updated >= found.get(attempt.id, attempt).updated:
            found[attempt.id] = attempt
    return Games(list(found.values()), bool(leaf), unreadable)


def archiving(shelf: Shelf, attempts: list[Attempt], rule: int = UNLESS_NEWER) -> Work[bool]:
    """Whether they were all kept. It stops if the statistics are reset meanwhile."""
    reset = shelf.vault.get(RESET)
    for start in range(0, len(attempts), AT_A_TIME):
        batch = attempts[start : start + AT_A_TIME]
        if shelf.vault.get(RESET) != reset:
            return False
        if not (yield from awaited(partial(shelf.archive.put, batch, rule=rule))):
            return False
        yield start / len(attempts)
    return True
