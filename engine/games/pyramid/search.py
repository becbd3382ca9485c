"""Pyramid, best first. Every step takes a card from the pyramid."""

from collections.abc import Iterator
from typing import NamedTuple

from engine.cards import ACE, KING
from engine.clearing import PairRules
from engine.games.pyramid.layout import Layout
from engine.games.pyramid.line import Step, line
from engine.games.pyramid.talon import Talon, takings, talon_of
from engine.piles import Position
from engine.search.core import MOST_POSITIONS, SLICE, Queues, Search, Solution, no_win

_PASS = 25  # More taps than one pass of the stock can take.
_LOW_RANKS = range(ACE, KING // 2 + 1)  # One of each two that make 13.
_MOST = MOST_POSITIONS // 2  # A position here takes twice the usual room.


class _Node(NamedTuple):
    table: int
    talon: Talon
    before: "_Node | None"
    spots: tuple[int, ...]
    at: int  # Where the talon's card was, if the step took one.

    @property
    def cards(self) -> tuple[int, bytes, int]:
        return self.table, self.talon.ranks, self.talon.settled

    @property
    def time(self) -> int:
        return self.talon.waste - self.talon.passes * _PASS


def search(rules: PairRules, position: Position) -> Search[Solution]:
    layout = Layout(rules, position)
    start = _Node(layout.start, talon_of(rules, position), None, (), 0)
    if not all(layout.has_partners(start.table, start.talon.ranks, card) for card in _LOW_RANKS):
        return no_win("unwinnable")
    # Of two positions with the same cards, the earlier outdoes the later: it can tap on to it.
    earliest = {start.cards: start.time}
    # A queue for each size of table, the largest first, so that the first round is a dive.
    queues, examined, made = Queues(range(-len(rules.field), 1)), 0, 0
    queues.push(-start.table.bit_count(), (0, 0, start))
    for *_, node in queues:
        if not node.table:
            return Solution("winnable", line(rules, position, _steps_to(node)))
        if earliest[node.cards] < node.time:
            continue
        examined += 1
        if examined % SLICE == 0:
            yield SLICE
            if made > _MOST:
                return no_win("unknown")
        for child in _children(layout, node):
            cards, time = child.cards, child.time
            if cards in earliest and earliest[cards] <= time:
                continue
            earliest[cards], made = time, made + 1
            if _has_hope(layout, node, child):
                cost = time - len(layout.free(child.table))
                queues.push(-child.table.bit_count(), (cost, -made, child))
    return no_win("unwinnable")


def _children(layout: Layout, node: _Node) -> Iterator[_Node]:
    free, ranks = layout.free(node.table), layout.ranks
    for spot in free:
        wanted, rest = KING - ranks[spot], node.table ^ 1 << spot
        for other in free:
            if other > spot and ranks[other] == wanted:
                table = layout.without_kings(rest ^ 1 << other)
                yield _Node(table, node.talon, node, (spot, other), 0)
        table = layout.without_kings(rest)
        for at, talon in takings(node.talon, wanted):
            yield _Node(table, talon, node, (spot,), at)


def _has_hope(layout: Layout, before: _Node, node: _Node) -> bool:
    """Only the ranks that the step took can have run short."""
    taken = {layout.ranks[node.spots[0]], *before.talon.ranks[_stretch(before, node)]}
    return all(layout.has_partners(node.table, node.talon.ranks, card) for card in taken)


def _stretch(before: _Node, node: _Node) -> slice:
    return slice(node.at, node.at + len(before.talon.ranks) - len(node.talon.ranks))


def _steps_to(node: _Node) -> list[Step]:
    steps = []
    while before := node.before:
        steps.append(Step(node.spots, _stretch(before, node), before.talon.settled))
        node = before
    return steps[::-1]
