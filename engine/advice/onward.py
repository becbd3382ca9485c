"""Keeps Hint out of loops.

A search with a budget may not find, one move on, the plan that it found before. So two positions
can point at each other, if the plan is lost in between, as it is when the page is reloaded.
"""

from collections import Counter
from collections.abc import Callable, Collection
from itertools import accumulate, takewhile

from engine.advice.sight import Sight
from engine.cards import face_down_count
from engine.moves import Move
from engine.piles import Position
from engine.rules import Rules
from engine.work import Work, portion

# Plans from a position, and keeps out of some others, which are in canonical form.
Planner = Callable[[Position, Collection[Position]], Work[list[Move]]]
MOST_VISITS = 3


def onward(rules: Rules, sight: Sight, planner: Planner) -> Work[list[Move]]:
    """The position's own plan, unless that goes back to where the game has been."""
    position, visits = sight.position, _visits(rules, sight)
    moves = yield from portion(planner(position, ()), 0, 0.5)
    _, *reached = accumulate(moves, rules.after, initial=position)
    if visits.keys().isdisjoint(map(rules.canonical, reached)):
        return moves
    if detour := (yield from portion(planner(position, visits), 0.5, 1)):
        return detour
    # The player may have walked into a corner, and then the only way on is back.
    return moves if visits[rules.canonical(position)] < MOST_VISITS else []


def _visits(rules: Rules, sight: Sight) -> Counter[Position]:
    """The positions since the last card was turned over, dealt or sent home."""

    def progress(position: Position) -> tuple[int, int]:
        home = sum(len(position[i]) for i in rules.foundations)
        return home, sum(map(face_down_count, position))

    now = progress(sight.position)
    recent = takewhile(lambda position: progress(position) == now, reversed(sight.positions))
    return Counter(map(rules.canonical, recent))
