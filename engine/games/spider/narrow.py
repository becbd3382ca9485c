"""The search that finds Spider's wins. It never declares a loss.

It works a deal at a time: it tidies the table in many ways, keeps the best, and deals onto each.
"""

from collections import defaultdict
from heapq import heapify, heappop, heappush
from typing import Any

from engine.games.spider.columns import Facts, Heuristic, Node, children, dealt, will_deal
from engine.search.core import SLICE, Search


def narrow(
    start: Node, rows: list[bytes], heuristic: Heuristic, width: int, kept: int
) -> Search[Node | None]:
    """Examine `width` positions before each deal, and deal onto `kept` of them."""
    nodes = [start]
    for row in rows:
        facts = Facts(heuristic)
        best = yield from _tidied(nodes, facts, width)
        nodes = [dealt(_filled(node, facts), row, facts) for node in best[:kept]]
    best = yield from _tidied(nodes, Facts(heuristic), 3 * width, to_win=True)
    return None if any(best[0][0]) else best[0]


def _tidied(
    nodes: list[Node], facts: Facts, width: int, *, to_win: bool = False
) -> Search[list[Node]]:
    """The positions examined, best first; or only the win.

    Most moves just pass cards from parent to parent. Crowding keeps the search from spending
    itself on the countless such arrangements of one good table.
    """
    move, crowding = facts.heuristic.move, facts.heuristic.crowding
    queue: list[tuple[float, int, float, int, Node]] = [
        (facts.cost(node), -i, facts.cost(node), facts.marks(node), node)
        for i, node in enumerate(nodes)
    ]
    heapify(queue)
    met = {node[0] for node in nodes}
    crowds: dict[int, int] = defaultdict(int)
    examined: list[tuple[Any, ...]] = []
    while queue and len(examined) < width:
        _, order, cost, marks, node = heappop(queue)
        if to_win and not any(node[0]):
            return [node]
        examined.append((cost, order, marks, node))
        if len(examined) % SLICE == 0:
            yield SLICE
        crowds[marks] += crowding
        for columns, step, worse, shift in children(node[0], facts, every=False):
            if columns not in met:
                met.add(columns)
                new_cost, new_marks = cost + worse + move, marks + shift
                turn = new_cost + crowds.get(new_marks, 0)
                child = columns, node, step, node[3] + 1
                heappush(queue, (turn, -len(met), new_cost, new_marks, child))
    yield len(examined) % SLICE
    return _varied(examined, 2 * crowding)


def _varied(examined: list[tuple[Any, ...]], crowding: int) -> list[Node]:
    """Best first, but a position gives way for each better one with the same marks."""
    crowds: dict[int, int] = defaultdict(int)
    ranked = []
    for cost, order, marks, node in sorted(examined):
        ranked.append((cost + crowds[marks], order, node))
        crowds[marks] += crowding
    return [node for _, _, node in sorted(ranked)]


def _filled(node: Node, facts: Facts) -> Node:
    """The gaps filled at the least cost, so that the stock will deal."""
    while not will_deal(node[0]):
        gaps = node[0].count(b"")
        fills = (c for c in children(node[0], facts, every=True) if c[0].count(b"") < gaps)
        columns, step, _, _ = min(fills, key=lambda child: child[2])
        node = columns, node, step, node[3] + 1
    return node
