"""A complete search for Yukon: best first, over every move that `steps_from` offers."""

from collections.abc import Collection
from functools import lru_cache
from itertools import pairwise

from engine.cards import face_down_count
from engine.games.yukon import Yukon
from engine.messages import Verdict
from engine.piles import Position
from engine.search.core import MOST_POSITIONS, Queues, Search, Solution
from engine.search.yukon_table import (
    CHILDREN,
    GAP,
    HOME,
    Path,
    Table,
    after,
    key_of,
    loosened,
    moves_along,
    steps_from,
    table_of,
)

_MOST = MOST_POSITIONS // 2  # The queues hold whole tables.
# What counts against a column, where a move counts 1. A loose card lies where it does not fit.
CARD, FACE_DOWN_CARD, LOOSE_CARD = 2, 10, 2
# Most wins are found by one short dive. After it, each stretch of a line has a queue of its own.
DIVE, STRETCH = 200, 4


def search(_rules: Yukon, position: Position) -> Search[Solution]:
    start = table_of(position)
    verdict, path = yield from winning(start)
    return Solution(verdict, moves_along(start, path))


def winning(start: Table, avoid: Collection[Table] = ()) -> Search[tuple[Verdict, Path]]:
    """It keeps out of the tables in `avoid`, and then a loss is no proof."""
    met, queues = {key_of(start), *map(key_of, avoid)}, Queues()
    queues.push(0, (0, 0, 0, start, None))
    for examined, (_, _, length, table, path) in enumerate(queues, 1):
        if not any(table[:HOME]):
            return "winnable", path
        yield 1  # Hint pauses every few positions.
        if len(met) > _MOST:
            return "unknown", None
        if examined == DIVE:
            queues.regroup(lambda entry: entry[2] // STRETCH)
        steps = steps_from(table)
        # The check is slow, so it waits until there is a choice.
        if len(steps) > 1 and loosened(table).stuck:
            continue
        length += 1
        queue = 0 if examined < DIVE else length // STRETCH
        for step in steps:
            reached = after(table, step)
            if (key := key_of(reached)) not in met:
                met.add(key)
                cost = length + sum(map(disorder, reached[:HOME]))
                queues.push(queue, (cost, -len(met), length, reached, (step, path)))
    return "unwinnable", None


@lru_cache(maxsize=8192)
def disorder(column: bytes) -> int:
    down = face_down_count(column)
    pairs = pairwise((GAP, *column)[down:])
    loose = sum(card not in CHILDREN.get(under, ()) for under, card in pairs)
    return CARD * len(column) + FACE_DOWN_CARD * down + LOOSE_CARD * loose
