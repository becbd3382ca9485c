"""The hint for any game: a short look ahead, over face-up cards, for a tidier position.

It cannot loop, because it never leads to a position that the game has already been in.
"""

from collections.abc import Callable
from heapq import heappop, heappush

from engine.cards import shows_unknown
from engine.moves import Move
from engine.piles import Position
from engine.rules import Rules
from engine.work import Work, finished

MOVES_TRIED = 800
MOVES_TRIED_IF_STUCK = 2000
LONGEST_PLAN = 12
COST_OF_A_MOVE = 0.3


def tidier(
    rules: Rules,
    seen: Position,
    met: set[Position],
    disorder: Callable[[Position], int],
    is_idle: Callable[[Position, Move], bool],
) -> list[Move]:
    """Moves of cards that lower the disorder. `met` is the canonical positions to keep out of."""
    return finished(tidying(rules, seen, met, disorder, is_idle))


def tidying(
    rules: Rules,
    seen: Position,
    met: set[Position],
    disorder: Callable[[Position], int],
    is_idle: Callable[[Position, Move], bool],
) -> Work[list[Move]]:
    """`tidier`, a little at a time."""
    start = disorder(seen)
    best: tuple[float, list[Move]] = (start, [])
    queue: list[tuple[float, list[Move], Position]] = [(start, [], seen)]
    tried = 0
    while queue and tried < (MOVES_TRIED if best[1] else MOVES_TRIED_IF_STUCK):
        yield tried / MOVES_TRIED_IF_STUCK
        _, line, position = heappop(queue)
        for move in rules.legal_moves(position):
            if not move.target or is_idle(position, move):
                continue
            tried += 1
            reached = rules.after(position, move)
            canonical = rules.canonical(reached)
            if canonical in met:
                continue
            met.add(canonical)
            longer = [*line, move]
            cost = disorder(reached) + len(longer) * COST_OF_A_MOVE
            best = min(best, (cost, longer))
            # What follows a turned card depends on that card, which is not ours to know.
            if len(longer) < LONGEST_PLAN and not shows_unknown(rules.cards(reached)):
                heappush(queue, (cost, longer, reached))
    return best[1]
