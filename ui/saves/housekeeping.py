"""Keeping storage small: which attempts stay resumable, which stay as history, and which go.

Only the order of play decides, never today's date, which may be wrong.
"""

from engine.formats.daily import OPEN_DAYS
from engine.records import packing
from engine.records.attempt import Attempt
from engine.records.results import Results
from ui.saves.shelf import UNFINISHED_KEPT, Shelf

HISTORY_KEPT = 200
UNCOUNTED_KEPT = 30
DAILIES_KEPT = OPEN_DAYS + 10  # Of each mode. The spare ones are for days opened by mistake.


def tidy(shelf: Shelf, current: str) -> None:
    closing, going = surplus(shelf.all(), current)
    for attempt in closing:
        played = "".join(packing.split(attempt.line)[: attempt.at])
        shelf.write(attempt._replace(closed=True, line=played, proof="", advised=""))
    results = Results()
    results.add(going)
    # The results are written first. A record that outlives that has the same id, so counts once.
    if not results or shelf.results.merge(results):
        for attempt in going:
            shelf.discard(attempt.id)


def surplus(attempts: list[Attempt], current: str) -> tuple[list[Attempt], list[Attempt]]:
    """Of attempts, the last played first: those to close, and those to keep only the result of."""
    under_way = [a for a in attempts if not (a.win or a.closed)]
    resumable = _resumable(under_way, current)
    counted = [a.id for a in attempts if a.moved and a.counts and a.id != current]
    uncounted = [a.id for a in attempts if not (a.moved and a.counts) and (a.line or a.coached)]
    kept = resumable.union(counted[:HISTORY_KEPT], uncounted[:UNCOUNTED_KEPT])
    closing = [a for a in under_way if a.id not in resumable and a.id in kept and a.unfinished]
    return closing, [a for a in attempts if a.id not in kept]


def _resumable(under_way: list[Attempt], current: str) -> set[str]:
    latest_of_board = {a.board: a.id for a in reversed(under_way) if a.board}
    unfinished = [
        a for a in under_way if a.id != current and (a.line or latest_of_board.get(a.board) == a.id)
    ]
    ids = {current, *(a.id for a in unfinished[:UNFINISHED_KEPT])}
    # Oldest first, so that the latest of each is what stays in the dictionary.
    ids.update({a.game: a.id for a in reversed(unfinished)}.values())
    dailies: dict[str, dict[int, str]] = {}
    for attempt in reversed(unfinished):
        if attempt.kind == "daily" and attempt.counts:
            dailies.setdefault(attempt.game, {})[attempt.deal] = attempt.id
    for days in dailies.values():
        ids.update(days[day] for day in sorted(days)[-DAILIES_KEPT:])
    return ids
