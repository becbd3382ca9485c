"""Whether the peaks can be cleared, worked out over whole sets of tables.

Each card of the bottom row begins a slope, up and to the right, that can only be played in order.
So a table is numbered by how many cards each slope has left, a digit for each. A set of tables is
one integer with a bit for each, and a mask and a shift play a card on all of them at once.
"""

from functools import cache
from math import prod
from typing import NamedTuple

from engine.cards import KING, rank
from engine.games.tripeaks import TriPeaks
from engine.piles import Position
from engine.search.core import Search

NEIGHBOURS = [(top % KING + 1, (top - 2) % KING + 1) for top in range(KING + 1)]


class _Spot(NamedTuple):
    step: int  # How much playing its card lowers a table's number.
    free_in: int  # A set of tables.


def can_be_cleared(rules: TriPeaks, position: Position) -> Search[bool]:
    cards = [(rank(position[i][0]), spot) for i, spot in enumerate(_spots(rules)) if position[i]]
    reached = 1 << sum(spot.step for _, spot in cards)
    met = [0] * len(NEIGHBOURS)  # The tables met with each rank on the waste.
    for turned in position[rules.waste][-1:] + position[rules.stock][::-1]:
        wave = {rank(turned): reached}
        while wave:
            arriving, wave = wave, {}
            for top, tables in arriving.items():
                # Whatever followed a table and top card when they were first met is in `reached`.
                known = met[top]
                met[top] = known | tables
                if new := met[top] ^ known:
                    reached |= new
                    for card, (step, free_in) in cards:
                        if card in NEIGHBOURS[top] and (played := (new & free_in) >> step):
                            wave[card] = wave.get(card, 0) | played
                    yield 1
        if reached & 1:  # Table 0 is the empty one.
            return True
    return False


@cache
def _spots(rules: TriPeaks) -> list[_Spot]:
    above = {covers[0]: spot for spot, covers in enumerate(rules.covers) if covers}
    slopes = [[spot] for spot in rules.field if not rules.covers[spot]]
    for slope in slopes:
        while slope[-1] in above:
            slope.append(above[slope[-1]])
    size, step = prod(len(slope) + 1 for slope in slopes), 1
    steps, without = {}, {}
    for slope in slopes:
        period = step * (len(slope) + 1)
        for cards_left, spot in enumerate(reversed(slope), 1):
            steps[spot] = step
            without[spot] = _repeated((1 << cards_left * step) - 1, period, size)
        step = period
    spots = []
    for spot in rules.field:
        free_in = without[spot] ^ (1 << size) - 1
        for cover in rules.covers[spot]:
            free_in &= without[cover]
        spots.append(_Spot(steps[spot], free_in))
    return spots


def _repeated(bits: int, period: int, size: int) -> int:
    while period < size:
        bits, period = bits | bits << period, period * 2
    return bits & (1 << size) - 1
