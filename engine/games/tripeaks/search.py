"""TriPeaks, best first. A step turns the stock until a chosen free card fits, and plays it.

A table is a bit for each spot that still has its card. Of two positions with one table and one rank
on the waste, that with more stock outdoes the other: it can turn cards until they are alike. So a
card is only ever played at its first chance, and the worse of two such positions is dropped.
"""

from functools import cache

from engine.cards import rank
from engine.clearing import ChainRules
from engine.games.tripeaks.sweep import NEIGHBOURS, can_be_cleared
from engine.moves import TAP_STOCK, Move
from engine.piles import Position
from engine.search.core import SLICE, Queues, Search, Solution, for_a_while, no_win

DIVE = 1000  # Positions. Few wins take more, and a loss would take a hundred times as many.
# A table and the rank on the waste. There are too few of these to need a limit on memory.
_Key = tuple[int, int]
# The fewest cards turned to reach a key, the key before it, and the spot that was played.
_Trail = dict[_Key, tuple[int, _Key | None, int]]


def search(rules: ChainRules, position: Position) -> Search[Solution]:
    searching = best_first(rules, position)
    if found := (yield from for_a_while(searching, DIVE)):
        return found
    if not (yield from can_be_cleared(rules, position)):
        return no_win("unwinnable")
    return (yield from searching)


def best_first(rules: ChainRules, position: Position) -> Search[Solution]:
    ranks = {spot: rank(position[spot][0]) for spot in rules.field if position[spot]}
    stock = position[rules.stock][::-1]
    chances = [_first_chances(stock, turned) for turned in range(len(stock) + 1)]
    covers = {spot: sum(1 << cover for cover in rules.covers[spot]) for spot in ranks}

    @cache
    def free(table: int) -> list[int]:
        return [spot for spot in ranks if table >> spot & 1 and not table & covers[spot]]

    start = sum(1 << spot for spot in ranks), rank(position[rules.waste][-1])
    trail: _Trail = {start: (0, None, 0)}
    # A queue for each size of table, the largest first, so that the first round is a dive.
    queues, examined = Queues(range(-len(ranks), 1)), 0
    queues.push(-len(ranks), (0, 0, start))
    for turned, _, key in queues:
        table, top = key
        if not table:
            return Solution("winnable", _line(rules, position, _spots_to(key, trail)))
        if trail[key][0] < turned:
            continue
        examined += 1
        if examined % SLICE == 0:
            yield SLICE
        for spot in free(table):
            card = ranks[spot]
            needed = turned if card in NEIGHBOURS[top] else chances[turned].get(card)
            reached = table ^ 1 << spot, card
            if needed is not None and (reached not in trail or needed < trail[reached][0]):
                trail[reached] = needed, key, spot
                queues.push(1 - table.bit_count(), (needed, -len(free(reached[0])), reached))
    return no_win("unwinnable")


def _first_chances(stock: bytes, turned: int) -> dict[int, int]:
    """For each rank, how many cards will have been turned when the stock next shows a neighbour."""
    chances: dict[int, int] = {}
    for count, card in enumerate(stock[turned:], turned + 1):
        for neighbour in NEIGHBOURS[rank(card)]:
            chances.setdefault(neighbour, count)
    return chances


def _spots_to(key: _Key, trail: _Trail) -> list[int]:
    spots = []
    while before := trail[key][1]:
        spots.append(trail[key][2])
        key = before
    return spots[::-1]


def _line(rules: ChainRules, position: Position, spots: list[int]) -> list[Move]:
    moves = []
    for spot in spots:
        play = Move(rules.piles[spot].name, "w")
        while position[spot]:
            moves.append(play if rules.allows(position, play) else TAP_STOCK)
            position = rules.after(position, moves[-1])
    return moves
