"""Spider: a narrow search that finds wins, and a complete one that alone may declare a loss.

The narrow one works a deal at a time. It tidies the table in many ways, keeps the best, deals onto
each, and goes on. When that fails it starts again: twice as wide, and later with other tastes.
"""

from collections.abc import Iterator
from heapq import heapify, heappop, heappush
from typing import Any, NamedTuple

from engine.cards import FACE_DOWN, rank, turned, uncovered
from engine.games.spider import STOCK, Spider
from engine.moves import TAP_STOCK, Move
from engine.piles import Position
from engine.search.core import MOST_POSITIONS, SLICE, Search, Solution, no_win

Columns = tuple[bytes, ...]
# The columns, the node before, the move from it (None for a deal), and how many moves in all.
Node = tuple[Columns, Any, tuple[int, int, int] | None, int]
_MOST = MOST_POSITIONS // 2  # A Spider position takes twice the room of the others.
MOVE = 0.4  # What each move made counts against a position, which keeps lines short.


class _Taste(NamedTuple):
    """What counts against a position. These steer the search; they never prune."""

    hidden: int = 4
    gap: int = -6
    on_other_suit: int = 2
    on_higher: int = 4
    on_lower: int = 5


_USUAL = _Taste()
_OTHERS = (
    _Taste(7, -12, 2, 5, 7),
    _Taste(3, -10, 3, 4, 5),
    _Taste(5, -4, 1, 5, 8),
    _Taste(2, -14, 2, 6, 6),
)
# Each try's width and taste.
_TRIES = [(60 << n, _USUAL) for n in range(8)]
_TRIES += [(width, taste) for width in (1920, 7680, 15000) for taste in _OTHERS]


class _Facts(dict[bytes, tuple[int, int]]):
    """For each column met: how bad it looks, and the length of the run at its end."""

    def __init__(self, taste: _Taste) -> None:
        self._taste = taste

    def __missing__(self, cards: bytes) -> tuple[int, int]:
        hidden, gap, on_other_suit, on_higher, on_lower = self._taste
        if not cards:
            facts = gap, 0
        elif cards[-1] & FACE_DOWN:
            facts = hidden * len(cards), 0
        elif len(cards) == 1:
            facts = 0, 1
        else:
            below, card = cards[-2:]
            cost, run = self[cards[:-1]]
            if below == card + 1:
                facts = cost, run + 1
            elif below & FACE_DOWN:
                facts = cost, 1
            else:
                step = rank(below) - rank(card)
                facts = (
                    cost + (on_other_suit if step == 1 else on_higher if step > 0 else on_lower),
                    1,
                )
        self[cards] = facts
        return facts


def search(rules: Spider, position: Position) -> Search[Solution]:
    # Twins are the same card here, so positions that differ only in twins are met once.
    start: Node = (tuple(c.translate(rules.faces) for c in position[:10]), None, None, 0)
    stock = turned(position[STOCK].translate(rules.faces))
    rows = [stock[i : i + 10] for i in range(0, len(stock), 10)]
    for attempt, (width, taste) in enumerate(_TRIES):
        if won := (yield from _narrow(start, rows, width, taste)):
            return _solution(won)
        if attempt == 0 and (ended := (yield from _complete(start, rows))):
            return ended
    return no_win("unknown")


def _narrow(start: Node, rows: list[bytes], width: int, taste: _Taste) -> Search[Node | None]:
    nodes = [start]
    for row in [*rows, b""]:
        facts = _Facts(taste)
        queue = [(_cost(node, facts), -i, node) for i, node in enumerate(nodes)]
        heapify(queue)
        met = {node[0] for node in nodes}
        tidied: list[tuple[float, int, Node]] = []
        while queue and len(tidied) < (width if row else 3 * width) and len(met) < _MOST:
            cost, _, node = entry = heappop(queue)
            if not row and not any(node[0]):
                return node
            tidied.append(entry)
            if len(tidied) % SLICE == 0:
                yield SLICE
            for change, child in _children(node, facts, every=False):
                if child[0] not in met:
                    met.add(child[0])
                    heappush(queue, (cost + change + MOVE, -len(met), child))
        yield len(tidied) % SLICE
        tidied.sort()
        if row:
            nodes = [_dealt(_filled(node, facts), row, facts) for *_, node in tidied[: width // 3]]
    return None


def _complete(start: Node, rows: list[bytes]) -> Search[Solution | None]:
    """Every legal move. While there is a stock this is hopeless unless the table is nearly stuck,
    so it soon gives up. Once the stock is gone, the order of the columns no longer matters.
    """
    facts = _Facts(_USUAL)
    queue = [(_cost(start, facts), 0, start, 0)]
    met: set[object] = set()
    count = 0
    while queue:
        cost, _, node, dealt = heappop(queue)
        columns = node[0]
        if dealt == len(rows) and not any(columns):
            return _solution(node)
        count += 1
        if count % SLICE == 0:
            yield SLICE
            if len(met) > (1000 if rows else _MOST):
                return None
        children = [
            (cost + change, child, dealt) for change, child in _children(node, facts, every=True)
        ]
        if dealt < len(rows) and (all(columns) or sum(map(len, columns)) < 10):
            child = _dealt(node, rows[dealt], facts)
            children.append((_cost(child, facts), child, dealt + 1))
        for cost, child, deals in children:
            key = (child[0], deals) if deals < len(rows) else tuple(sorted(child[0]))
            if key not in met:
                met.add(key)
                heappush(queue, (cost + MOVE, -len(met), child, deals))
    return no_win("unwinnable")


def _cost(node: Node, facts: _Facts) -> float:
    return sum(facts[column][0] for column in node[0]) + node[3] * MOVE


def _children(node: Node, facts: _Facts, *, every: bool) -> Iterator[tuple[int, Node]]:
    """Moves, with what each does to the cost. Unless `every`, only the ones that tend to help."""
    columns = node[0]
    by_rank: dict[int, list[int]] = {}
    gaps: list[int] = []
    for i, column in enumerate(columns):
        (by_rank.setdefault(column[-1] & 15, []) if column else gaps).append(i)
    for source, column in enumerate(columns):
        cost, run = facts[column]
        for size in range(run, 0, -1):
            card = column[-size]
            targets = by_rank.get((card & 15) + 1, [])
            if every:
                targets = targets + gaps
            elif size < run:
                # Split a run only to make a longer one.
                targets = [
                    t
                    for t in targets
                    if columns[t][-1] == card + 1 and facts[columns[t]][1] + size > run
                ]
            elif size < len(column):
                targets = targets + gaps[:1]
            if not targets:
                continue
            rest = uncovered(column[:-size])
            relief = facts[rest][0] - cost
            for target in targets:
                grown = columns[target] + column[-size:]
                if facts[grown][1] == 13:
                    grown = uncovered(grown[:-13])
                changed = list(columns)
                changed[source], changed[target] = rest, grown
                change = relief + facts[grown][0] - facts[columns[target]][0]
                yield change, (tuple(changed), node, (source, target, size), node[3] + 1)


def _filled(node: Node, facts: _Facts) -> Node:
    """The gaps filled at the least cost, so that the stock will deal."""
    while not all(node[0]) and sum(map(len, node[0])) >= 10:
        gaps = node[0].count(b"")
        fills = (c for c in _children(node, facts, every=True) if c[1][0].count(b"") < gaps)
        node = min(fills, key=lambda child: child[0])[1]
    return node


def _dealt(node: Node, row: bytes, facts: _Facts) -> Node:
    columns = (column + row[i : i + 1] for i, column in enumerate(node[0]))
    cleared = tuple(uncovered(c[:-13]) if facts[c][1] == 13 else c for c in columns)
    return cleared, node, None, node[3] + 1


def _solution(node: Node) -> Solution:
    moves = []
    while node[1]:
        step = node[2]
        moves.append(Move(f"t{step[0] + 1}", f"t{step[1] + 1}", step[2]) if step else TAP_STOCK)
        node = node[1]
    return Solution("winnable", moves[::-1])
