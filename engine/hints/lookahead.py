"""The hint for any game: a short look ahead, over face-up cards, for a tidier position.

It cannot loop, because it never leads to a position that the game has already been in.
"""

from collections.abc import Sequence
from heapq import heappop, heappush
from typing import TYPE_CHECKING

from engine.cards import shows_unknown
from engine.moves import Move
from engine.piles import Position

if TYPE_CHECKING:
    from engine.rules import Rules

MOVES_TRIED = 800
MOVES_TRIED_IF_STUCK = 2000
LONGEST_PLAN = 12


def plan(rules: "Rules", seen: Position, earlier: Sequence[Position]) -> list[Move]:
    past = {rules.outline(rules.conceal(position)) for position in earlier}
    met = past.copy()
    start = rules.disorder(seen)
    best: tuple[float, list[Move]] = (start, [])
    queue: list[tuple[float, list[Move], Position]] = [(start, [], seen)]
    tried = 0
    while queue and tried < (MOVES_TRIED if best[1] else MOVES_TRIED_IF_STUCK):
        _, line, position = heappop(queue)
        for move in rules.legal_moves(position):
            if not move.target or rules.is_idle(position, move):
                continue
            tried += 1
            reached = rules.after(position, move)
            outline = rules.outline(reached)
            if outline in met:
                continue
            met.add(outline)
            longer = [*line, move]
            cost = rules.disorder(reached) + len(longer) * 0.3
            best = min(best, (cost, longer))
            # What follows a turned card depends on that card, which is not ours to know.
            if len(longer) < LONGEST_PLAN and not shows_unknown(reached):
                heappush(queue, (cost, longer, reached))
    return best[1] or rules.last_resort(seen, lambda position: rules.outline(position) not in past)
