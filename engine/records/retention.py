"""Which attempts stay resumable, which stay at hand, and which are left to the archive.

Only the order of play decides, never today's date, which may be wrong.
"""

from engine.formats.daily import OPEN_DAYS
from engine.records.attempt import Attempt

UNFINISHED_KEPT, HISTORY_KEPT, UNCOUNTED_KEPT = 20, 200, 30
DAILIES_KEPT = OPEN_DAYS + 10  # Of each mode. The spare ones are for days opened by mistake.


def closed(attempt: Attempt) -> Attempt:
    return attempt._replace(closed=True, proof="", advised="") if attempt.open else attempt


def surplus(attempts: list[Attempt], current: str) -> tuple[list[Attempt], list[Attempt]]:
    """Of attempts, the last played first: those to close, and those that are to leave."""
    under_way = [a for a in attempts if not (a.win or a.closed)]
    resumable = _resumable(under_way, current)
    counted = [a.id for a in attempts if a.moved and a.counts and a.id != current]
    uncounted = [a.id for a in attempts if not (a.moved and a.counts) and _is_of_use(a)]
    kept = resumable.union(counted[:HISTORY_KEPT], uncounted[:UNCOUNTED_KEPT])
    closing = [a for a in under_way if a.id not in resumable and a.id in kept and a.unfinished]
    return closing, [a for a in attempts if a.id not in kept]


def _is_of_use(attempt: Attempt) -> bool:
    """The next attempt at its deal is told of the help that this one had."""
    return bool(attempt.line or attempt.coached or attempt.help or attempt.hints)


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
