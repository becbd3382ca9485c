"""A complete search for any game: every legal move, over exact positions, tidiest first.

It prunes nothing but positions that it has met, so running out of them proves a loss.
"""

from collections.abc import Callable
from heapq import heappop, heappush

from engine.moves import Move
from engine.piles import Position
from engine.rules import Rules
from engine.search.core import MOST_POSITIONS, SLICE, Search, Solution, no_win

_MOST = MOST_POSITIONS // 2  # An exact position takes twice the room of a specialist's.
# For each position met, the one before it and the move between them.
Trail = dict[Position, tuple[Position, Move] | None]


def search(rules: Rules, start: Position, disorder: Callable[[Position], int]) -> Search[Solution]:
    trail: Trail = {start: None}
    queue, examined = [(disorder(start), 0, start)], 0
    while queue:
        *_, position = heappop(queue)
        if rules.won(position):
            return Solution("winnable", _line_to(position, trail))
        examined += 1
        if examined % SLICE == 0:
            yield SLICE
            if len(trail) > _MOST:
                return no_win("unknown")
        for move in rules.legal_moves(position):
            reached = rules.after(position, move)
            if reached not in trail:
                trail[reached] = position, move
                heappush(queue, (disorder(reached), len(trail), reached))
    return no_win("unwinnable")


def _line_to(position: Position, trail: Trail) -> list[Move]:
    moves = []
    while step := trail[position]:
        position, move = step
        moves.append(move)
    return moves[::-1]
