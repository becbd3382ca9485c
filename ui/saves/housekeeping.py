"""Keeping storage small: which attempts stay resumable, which stay as history, and which fold."""

from engine.formats.daily import OPEN_DAYS, days_before
from engine.records import packing
from engine.records.attempt import Attempt
from engine.records.ledger import covered
from ui.saves.shelf import UNFINISHED_KEPT, Shelf

HISTORY_KEPT = 200
UNCOUNTED_KEPT = 30


def tidy(shelf: Shelf, current: str, today: int) -> None:
    attempts = shelf.all()
    resumable = _resumable(attempts, current, today)
    counted = [a.id for a in attempts if a.moved and a.counts and a.id != current]
    uncounted = [a.id for a in attempts if (a.line or a.coached) and not (a.moved and a.counts)]
    kept = resumable | {*counted[:HISTORY_KEPT], *uncounted[:UNCOUNTED_KEPT]}
    for attempt in attempts:
        if attempt.unfinished and attempt.id in kept - resumable:
            played = "".join(packing.split(attempt.line)[: attempt.at])
            line = attempt.line if attempt.win else played
            shelf.write(attempt._replace(closed=True, line=line, proof=""))
    _fold(shelf, [a for a in attempts if a.id not in kept], kept)


def _resumable(attempts: list[Attempt], current: str, today: int) -> set[str]:
    unfinished = [a for a in attempts if a.unfinished and a.id != current]
    ids = {current, *(a.id for a in unfinished[:UNFINISHED_KEPT])}
    # Oldest first, so that the latest of each is what stays in the dictionary.
    ids.update({a.game: a.id for a in reversed(attempts) if a.open}.values())
    if dailies := [a for a in reversed(attempts) if a.unfinished and a.kind == "daily"]:
        first = days_before(today, OPEN_DAYS - 1)
        ids.update(
            {(a.game, a.deal): a.id for a in dailies if a.deal >= first and a.counts}.values()
        )
    return ids


def _fold(shelf: Shelf, attempts: list[Attempt], kept: set[str]) -> None:
    """The ledger is written first. A record that outlives that is covered, so counts no more."""
    if not attempts:
        return
    ledgers, ledger = shelf.ledgers.all(), shelf.ledgers.own()
    waiting = kept | {attempt.id for attempt in attempts}
    for attempt in attempts:
        if not covered(ledgers, attempt.id):
            ledger.fold(attempt, waiting)
        waiting.discard(attempt.id)
    ledger.by_id = {name: r for name, r in ledger.by_id.items() if not covered(ledgers, name)}
    if shelf.ledgers.write(ledger):
        for attempt in attempts:
            shelf.discard(attempt.id)


def reset_statistics(shelf: Shelf) -> None:
    """Forget every result. An unfinished game stays, and counts again from its next move."""
    for attempt in shelf.all():
        if attempt.open and not attempt.win:
            shelf.write(attempt._replace(moved=False))
        else:
            shelf.discard(attempt.id)
    shelf.ledgers.erase()
