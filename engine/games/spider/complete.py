"""The search that alone may declare a Spider position lost. It tries every legal move."""

from heapq import heappop, heappush

from engine.games.spider.columns import PLAIN, Facts, Node, children, dealt, solution, will_deal
from engine.games.spider.relaxed import RelaxedCheck
from engine.search.core import SLICE, Search, Solution, no_win


def complete(start: Node, rows: list[bytes], room: int) -> Search[Solution]:
    """Gives up once it has to remember more than `room` positions."""
    facts = Facts(PLAIN)
    queue = [(facts.cost(start), 0, start, 0)]
    met: set[object] = set()
    hope, strict_hope = RelaxedCheck(strict=False), RelaxedCheck(strict=True)
    count = 0
    while queue:
        cost, _, node, deals = heappop(queue)
        columns = node[0]
        if deals == len(rows) and not any(columns):
            return solution(node)
        count += 1
        if count % SLICE == 0:
            yield SLICE
            if len(met) > room:
                return no_win("unknown")
        if deals == len(rows):
            if not (yield from hope.remains(columns)):
                continue
            # The strict check is too slow to repeat after every move.
            if not node[2] and not (yield from strict_hope.remains(columns)):
                continue
        onward: list[tuple[float, Node, int]] = [
            (cost + worse, (after, node, step, node[3] + 1), deals)
            for after, step, worse, _ in children(columns, facts, every=True)
        ]
        if deals < len(rows) and will_deal(columns):
            child = dealt(node, rows[deals], facts)
            onward.append((facts.cost(child), child, deals + 1))
        for cost, child, stage in onward:
            # Once the stock is gone, the order of the columns no longer matters.
            key = (child[0], stage) if stage < len(rows) else tuple(sorted(child[0]))
            if key not in met:
                met.add(key)
                heappush(queue, (cost + PLAIN.move, -len(met), child, stage))
    return no_win("unwinnable")
