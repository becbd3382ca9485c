"""Pyramid once every card has been seen: a short search for the line that clears the most.

The waste, the hand and the stock are one row, the talon, with the hand at some place in it. Kings
are left out, since they go as they come. A time is a number of passes and a place.
"""

from collections.abc import Iterator
from heapq import heappop, heappush
from typing import NamedTuple

from engine.advice.clearing.pyramid_table import (
    NAMES,
    Table,
    by_rank,
    free,
    pairings_of,
    without_kings,
)
from engine.cards import KING
from engine.moves import TAP_STOCK, Move
from engine.work import Work

_PASS = 32  # More than any place.
_COST_OF_A_CARD = 5  # In the pyramid, against one place gone by.
_NODES_A_PAUSE = 40
_KING = bytes((KING,))

# The spots, the talon and the time; the node before; and the spots that were paired to get here.
Node = tuple[int, bytes, int, "Node | None", tuple[int, ...]]


class Line(NamedTuple):
    moves: tuple[Move, ...]
    wins: bool
    is_best: bool  # No line that could win was left untried.


def searching(table: Table, nodes: int, *, to_win: bool) -> Work[Line]:
    """With `to_win`, it gives up on a table as soon as some card has no partner left."""
    ranks, of_rank = table.ranks, by_rank(table.ranks)
    waste = table.waste.replace(_KING, b"")
    spots, talon = without_kings(table.spots, ranks), waste + table.ahead.replace(_KING, b"")
    best: Node = (spots, talon, len(waste), None, ())
    queue, count = [(0, 0, best)], 0
    if to_win and not all(pairings_of(r, spots, of_rank, talon) for r in range(1, 7)):
        queue.clear()
    earliest = {(spots, talon): len(waste)}  # Tapping gets from an earlier time to any later one.
    while queue and best[0] and nodes:
        node = heappop(queue)[2]
        if earliest[node[:2]] < node[2]:
            continue
        nodes -= 1
        if nodes % _NODES_A_PAUSE == 0:
            yield 0
        for r, spots, talon, time, paired in _pairs(node, ranks, table.passes):
            if spots & of_rank[KING]:
                spots = without_kings(spots, ranks)
            if earliest.get((spots, talon), time + 1) <= time:
                continue
            earliest[spots, talon] = time
            if to_win and not pairings_of(r, spots, of_rank, talon):
                continue
            reached, left, count = (spots, talon, time, node, paired), spots.bit_count(), count + 1
            if left < best[0].bit_count():
                best = reached
            gone_by = time // _PASS * len(talon) + time % _PASS
            heappush(queue, (left * _COST_OF_A_CARD + gone_by + len(talon), -count, reached))
    return Line(tuple(_moves(table, best)), not best[0], not (best[0] and queue))


def _pairs(
    node: Node, ranks: bytes, passes: int
) -> Iterator[tuple[int, int, bytes, int, tuple[int, ...]]]:
    """Each pair that taps alone can reach: a rank in it, what it leaves, when, and its spots."""
    spots, talon, time, _, _ = node
    now, place = divmod(time, _PASS)
    takers: dict[int, list[int]] = {}
    for i in free(spots):
        for j in takers.get(ranks[i], ()):
            yield ranks[i], spots ^ 1 << i ^ 1 << j, talon, time, (i, j)
        takers.setdefault(KING - ranks[i], []).append(i)
    for at in range(0 if now < passes else max(place - 1, 0), len(talon)):
        r, then = talon[at], (now + (at < place - 1)) * _PASS + at
        for i in takers.get(r, ()):
            yield r, spots ^ 1 << i, talon[:at] + talon[at + 1 :], then, (i,)
        if at + 1 < len(talon) and r + talon[at + 1] == KING:
            yield r, spots, talon[:at] + talon[at + 2 :], then, ()


def _moves(table: Table, end: Node) -> list[Move]:
    nodes = []
    while end[3]:
        nodes.append(end)
        end = end[3]
    play = _Play(table)
    for _, _, time, _, paired in reversed(nodes):
        play.pair(paired, time)
    return play.moves


class _Play:
    """Turns pairs into real moves, with the taps and the kings between them."""

    def __init__(self, table: Table) -> None:
        self.moves: list[Move] = []
        self._spots, self._ranks, self._passes = table.spots, table.ranks, 0
        self._waste, self._ahead = list(table.waste), list(table.ahead)
        self._take_kings()

    def pair(self, spots: tuple[int, ...], time: int) -> None:
        names = [NAMES[i] for i in spots]
        while len(spots) < 2 and self._time() < time + (not spots):
            self._tap()
        on_waste = self._time() > time
        if not spots or (len(spots) == 1 and on_waste):
            names.insert(0, "w")
            self._waste.pop()
        if len(names) == 1:
            names.insert(0, "h")
            self._ahead.pop(0)
        self.moves.append(Move(names[0], names[1]))
        self._spots -= sum(1 << i for i in spots)
        self._take_kings()

    def _time(self) -> int:
        return self._passes * _PASS + len(self._waste) - self._waste.count(KING)

    def _tap(self) -> None:
        self.moves.append(TAP_STOCK)
        if self._ahead:
            self._waste.append(self._ahead.pop(0))
        else:
            self._waste, self._ahead, self._passes = [], self._waste, self._passes + 1
        self._take_kings()

    def _take_kings(self) -> None:
        while kings := [i for i in free(self._spots) if self._ranks[i] == KING]:
            self._spots ^= 1 << kings[0]
            self.moves.append(Move(NAMES[kings[0]], "d"))
        for name, cards, top in (("w", self._waste, -1), ("h", self._ahead, 0)):
            while self._spots and cards and cards[top] == KING:
                cards.pop(top)
                self.moves.append(Move(name, "d"))
