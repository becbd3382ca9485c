"""Hint's plan in Yukon: the best way in sight to turn a card over, or else to win."""

import math
from collections.abc import Collection
from heapq import heappop, heappush
from typing import NamedTuple

from engine.advice.onward import onward
from engine.advice.report import Plan
from engine.advice.sight import Sight
from engine.advice.yukon_chance import UNIT, Weights, chance_of, score, unknown_cards
from engine.advice.yukon_weights import WEIGHTS
from engine.cards import FACE_DOWN, HIDDEN
from engine.games.yukon import Yukon
from engine.moves import Move
from engine.piles import Position
from engine.search.core import for_a_while
from engine.search.yukon import disorder, winning
from engine.search.yukon_table import (
    HOME,
    Path,
    Table,
    after,
    key_of,
    loosened,
    moves_along,
    steps_along,
    steps_from,
    table_of,
)
from engine.work import Work, finished, portion


class Effort(NamedTuple):
    """How many positions to examine."""

    usual: int
    if_stuck: int  # While no way on has been found.


HINT, GLANCE = Effort(50, 3000), Effort(12, 200)
RIVALS = 3  # How many ways get the deeper look.
MOVE = UNIT // 20  # What a move takes off a score, so that a plan has none to spare.
UNDECIDED = 0.5  # A guess, for a table with no secrets that the search cannot settle.
_PAUSE = 4


class Way(NamedTuple):
    """A line to a card turning over, or to the win."""

    chance: float
    end: Table
    path: Path
    judged: bool = True  # If not, the search could not tell, and the chance is `UNDECIDED`.


def planning(rules: Yukon, sight: Sight, *, deep: bool) -> Work[Plan]:
    chances = []

    def planner(position: Position, avoid: Collection[Position]) -> Work[list[Move]]:
        table, been = table_of(position), [table_of(each) for each in avoid]
        ways = yield from portion(ways_from(table, avoid=been), 0, 0.2 if deep else 1)
        if deep:
            ways = yield from portion(reconsidered(ways), 0.2, 1)
        chances.append(best_chance(ways))
        return moves_along(table, ways[0].path) if ways else []

    moves = yield from onward(rules, sight, planner)
    # A detour does not change what the position is worth.
    return Plan(moves, chances[0])


def best_chance(ways: list[Way]) -> float:
    return ways[0].chance if ways else 0.0


def ways_from(
    start: Table, effort: Effort = HINT, weights: Weights = WEIGHTS, avoid: Collection[Table] = ()
) -> Work[list[Way]]:
    """The ways on that were found, best first. They keep out of the tables in `avoid`."""
    unknown = frozenset(unknown_cards(start))
    if len(unknown) <= 1:
        return (yield from _ways_to_win(start, effort, avoid))
    met, ends = {key_of(start), *map(key_of, avoid)}, list[tuple[int, int, Table, Path]]()
    queue: list[tuple[int, int, int, Table, Path]] = [(0, 0, 0, start, None)]
    examined = 0
    while queue and examined < (effort.usual if ends else effort.if_stuck):
        if examined % _PAUSE == 0:
            yield examined / (examined + effort.usual)
        examined += 1
        _, _, length, table, path = heappop(queue)
        if not ends and not _may_turn_a_card(table):
            continue
        for step in steps_from(table):
            reached = after(table, step)
            if (key := key_of(reached)) in met:
                continue
            met.add(key)
            if 0 in key:  # What follows a turned card depends on it, and it is not ours to know.
                ends.append((score(reached, unknown, weights), length, reached, (step, path)))
            else:
                cost = length + sum(map(disorder, reached[:HOME]))
                heappush(queue, (cost, len(met), length + 1, reached, (step, path)))
    ends.sort(key=lambda end: MOVE * end[1] - end[0])
    return [Way(chance_of(points), table, path) for points, _, table, path in ends]


def _may_turn_a_card(table: Table) -> bool:
    stuck = loosened(table).stuck
    heads = (column[column.count(HIDDEN)] for column in table[:HOME] if HIDDEN in column)
    return any(head not in stuck for head in heads)


def _ways_to_win(start: Table, effort: Effort, avoid: Collection[Table]) -> Work[list[Way]]:
    """A lone face-down card is no secret, so the solver can take over."""
    known = start
    for card in unknown_cards(start):
        known = _with_card(start, HIDDEN, card | FACE_DOWN)
        avoid = [_with_card(table, HIDDEN, card | FACE_DOWN) for table in avoid]
    search = winning(known, avoid)
    for examined in range(0, effort.if_stuck, _PAUSE):
        yield examined / (examined + effort.usual)
        if found := finished(for_a_while(search, _PAUSE)):
            break
    verdict, line = found or ("unknown", None)
    if verdict != "winnable":
        return [Way(UNDECIDED, start, None, judged=False)] if verdict == "unknown" else []
    end = start
    path: Path = None
    for step in steps_along(line):
        end, path = after(end, step), (step, path)
        if 0 in key_of(end):
            break
    return [Way(1.0, end, path)]


def priced(end: Table) -> Work[Way]:
    """A way that has been taken already, as far as a card that has turned but is not yet seen."""
    unknown = unknown_cards(end)
    if len(unknown) > 1:
        return Way(chance_of(score(end, frozenset(unknown), WEIGHTS)), end, None)
    ways = yield from ways_from(_with_card(end, 0, unknown[0]))
    return Way(best_chance(ways), end, None, all(way.judged for way in ways))


def reconsidered(ways: list[Way]) -> Work[list[Way]]:
    """The best few ways, judged by the deeper look, and in its order."""
    rivals = []
    for i, way in enumerate(ways[:RIVALS]):
        chance = yield from portion(deeper(way), i / RIVALS, (i + 1) / RIVALS)
        rivals.append(way._replace(chance=chance))
    return sorted(rivals, key=lambda way: -way.chance)


def deeper(way: Way) -> Work[float]:
    """The mean chance over every card that the way might turn over."""
    unknown, chances = unknown_cards(way.end), []
    if len(unknown) <= 1:
        return way.chance
    for i, card in enumerate(unknown):
        look = ways_from(_with_card(way.end, 0, card), GLANCE)
        ways = yield from portion(look, i / len(unknown), (i + 1) / len(unknown))
        chances.append(best_chance(ways))
    return math.fsum(chances) / len(chances)


def _with_card(table: Table, blank: int, card: int) -> Table:
    return tuple(pile.replace(bytes((blank,)), bytes((card,))) for pile in table)
