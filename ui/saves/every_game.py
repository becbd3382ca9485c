"""Going through the whole archive, a stretch at a time, inside a chore."""

from functools import partial
from typing import NamedTuple

from engine.records.attempt import Attempt
from engine.work import Work
from ui.kit.chore import awaited
from ui.saves.archive import UNLESS_NEWER, ArchivePage, Place
from ui.saves.attempt_store import AttemptStore
from ui.saves.safe_storage import RESET

AT_A_TIME = 100


class EveryGame(NamedTuple):
    attempts: list[Attempt]
    answered: bool  # The archive did, to the end.
    unreadable: int


def reading_every_game(store: AttemptStore) -> Work[EveryGame]:
    """Those at hand and those in the archive. Play may go on meanwhile."""
    found, unreadable = {attempt.id: attempt for attempt in store.all()}, 0
    expected: int = yield from awaited(store.archive.count)
    end: Place | None = None
    while True:
        page: ArchivePage | None = yield from awaited(partial(store.archive.page, end, AT_A_TIME))
        if page:
            unreadable += page.unreadable
            for attempt in page.attempts:
                if attempt.updated > found.setdefault(attempt.id, attempt).updated:
                    found[attempt.id] = attempt
            yield min(len(found) / max(expected, 1), 1)
        if not (page and (end := page.end)):
            break
    for attempt in store.all():
        if attempt.updated >= found.get(attempt.id, attempt).updated:
            found[attempt.id] = attempt
    return EveryGame(list(found.values()), bool(page), unreadable)


def archiving(store: AttemptStore, attempts: list[Attempt], rule: int = UNLESS_NEWER) -> Work[bool]:
    """Whether they were all kept. It stops if the statistics are reset meanwhile."""
    reset = store.storage.get(RESET)
    for start in range(0, len(attempts), AT_A_TIME):
        batch = attempts[start : start + AT_A_TIME]
        if store.storage.get(RESET) != reset:
            return False
        if not (yield from awaited(partial(store.archive.put, batch, rule=rule))):
            return False
        yield start / len(attempts)
    return True
