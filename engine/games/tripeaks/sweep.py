"""Whether the peaks can be cleared, worked out over whole sets of tables.

Each card of the bottom row begins a slope, up and to the right, that can only be played in order.
So a table is numbered by how many cards each slope has left, a digit for each.
"""

from functools import cache
from math import prod

from engine.cards import KING, rank
from engine.clearing import ChainRules
from engine.piles import Position
from engine.search.core import Search
from engine.search.table_sets import CLEARED, Card, Tables, holds, repeated, with_runs

NEIGHBOURS = [(top % KING + 1, (top - 2) % KING + 1) for top in range(KING + 1)]


def can_be_cleared(rules: ChainRules, position: Position) -> Search[bool]:
    spots = enumerate(_spots(rules))
    cards = [Card(rank(position[i][0]), *spot) for i, spot in spots if position[i]]
    playable = [[card for card in cards if card.rank in ranks] for ranks in NEIGHBOURS]
    reached, met = 1 << sum(card.step for card in cards), [0] * len(playable)
    for top in map(rank, position[rules.waste][-1:] + position[rules.stock][::-1]):
        reached = yield from with_runs(reached, top, playable, met)
        if holds(reached, CLEARED):
            return True
    return False


@cache
def _spots(rules: ChainRules) -> list[tuple[int, Tables]]:
    """For each, the step of its card and the tables in which that is free."""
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
            without[spot] = repeated((1 << cards_left * step) - 1, period, size)
        step = period
    spots = []
    for spot in rules.field:
        free_in = without[spot] ^ (1 << size) - 1
        for cover in rules.covers[spot]:
            free_in &= without[cover]
        spots.append((steps[spot], free_in))
    return spots
