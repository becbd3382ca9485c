"""Hint's plan in Spider: a best-first search over the cards in sight.

A line ends when a card turns over, since what follows depends on that card. Hint takes the cheapest
such line. With none, it tidies the table and deals.
"""

from collections.abc import Collection, Iterator
from heapq import heappop, heappush
from itertools import accumulate, pairwise
from typing import NamedTuple

from engine.cards import HIDDEN, KING, face_down_count, rank
from engine.games.spider import STOCK, Spider, run_length
from engine.moves import TAP_STOCK, Move
from engine.piles import Position
from engine.work import Work, portion

POSITIONS = 300
POSITIONS_IF_STUCK = 5000
SLICE = 15
GAPS_WORTH_KEEPING = 2


class Weights(NamedTuple):
    """What counts against a line. `python -m tools.tune_spider` compares other values."""

    move: float = 1
    move_before_turn: float = 0  # On top of that, in a line that turns a card over.
    face_down: float = 2.6
    link: float = -4  # A card on the next higher of its suit.
    longer_run: float = -0.2  # For a link, times the links already in its run.
    mixed_link: float = -0.3
    # A break in sequence over face-down cards. Favouring it keeps junk off the clear columns.
    covered_break: float = -2.2
    clear_column: float = -3.7  # It has cards, and none is face down.
    gap: float = -1.8
    gap_at_turn: float = -2
    suit: float = -11  # Beyond its links.


def weights_for(rules: Spider) -> Weights:
    # In one suit a join can nearly always wait, and the next card turned may have a better use.
    return Weights(move_before_turn=3) if len(set(rules.deck.suits)) == 1 else Weights()


Step = tuple[int, int, int]  # Source, target and size.


class Line(NamedTuple):
    cost: float  # Compared with staying put.
    steps: tuple[Step, ...]
    columns: tuple[bytes, ...]  # At its end. Twins are alike, and a card due to turn is HIDDEN.
    turns: bool = False

    @property
    def moves(self) -> list[Move]:
        return [Move(f"t{source + 1}", f"t{target + 1}", n) for source, target, n in self.steps]


class Outlook(NamedTuple):
    turn: Line | None  # The cheapest line that turns a card over, or one that wins.
    tidy: Line  # The cheapest other. While there is a stock, it ends where that will deal.


def plan(
    rules: Spider, weights: Weights, position: Position, avoid: Collection[Position]
) -> Work[list[Move]]:
    moves: list[Move] = []
    met, done = set(avoid), 0.0
    # Looking again from the tidied table sees further, and the deal comes only when that is no use.
    while True:
        start, done = done, (done + 1) / 2
        turn, tidy = yield from portion(look(rules, weights, position, met), start, done)
        if turn:
            return moves + turn.moves
        if not tidy.steps:
            return [*moves, TAP_STOCK] if position[STOCK] else moves
        moves += tidy.moves
        *passed, position = accumulate(tidy.moves, rules.after, initial=position)
        met.update(map(rules.canonical, passed))


def look(
    rules: Spider, weights: Weights, position: Position, avoid: Collection[Position] = ()
) -> Work[Outlook]:
    """Search from a position as the player sees it, keeping out of some canonical ones."""
    table, has_stock = _Table(weights), bool(position[STOCK])
    start = Line(0, (), tuple(cards.translate(rules.faces) for cards in position[:10]))
    avoided = {other[:10] for other in avoid}
    met = avoided | {_unordered(start)}
    queue, tidiest = [start], start
    turns: list[Line] = []
    deals: list[Line] = []
    for count in range(POSITIONS_IF_STUCK):
        if not queue or (count >= POSITIONS and (turns or has_stock or tidiest.steps)):
            break
        if count % SLICE == 0:
            yield count / POSITIONS_IF_STUCK
        for line in table.longer(heappop(queue), split_into_gaps=not has_stock):
            key = _unordered(line)
            if key in met:
                continue
            met.add(key)
            if line.turns:
                turns.append(line)
            elif not (has_stock or any(key)):
                return Outlook(line, start)
            else:
                heappush(queue, line)
                tidiest = min(tidiest, line)
                if has_stock and _can_deal(line):
                    deals.append(line)
    if turns or not has_stock:
        tidy = min([start, *deals]) if has_stock else tidiest
        return Outlook(min(turns, key=table.cost_of_turn, default=None), tidy)
    # Filling a gap can cost so much that the search never tries it. Try it on the way to the
    # tidiest table too, or the plan may join runs only to split them again.
    for line in accumulate(tidiest.steps, table.after, initial=start):
        yield count / POSITIONS_IF_STUCK
        avoided.add(_unordered(line))
        deals.append(table.filled(line, avoided))
    tidy = min(deals)
    return Outlook(tidy, start) if tidy.turns else Outlook(None, tidy)


def _unordered(line: Line) -> tuple[bytes, ...]:
    return tuple(sorted(line.columns))


def _can_deal(line: Line) -> bool:
    return all(line.columns) or sum(map(len, line.columns)) < len(line.columns)


class _Table(dict[bytes, tuple[float, int]]):
    """Makes moves and prices them. It remembers each column's cost, and the run at its end."""

    def __init__(self, weights: Weights) -> None:
        self._weights = weights
        whole_suit = bytes(range(KING, 0, -1))
        self._suit = weights.suit + self[whole_suit][0] - weights.clear_column

    def __missing__(self, cards: bytes) -> tuple[float, int]:
        weights, hidden, links = self._weights, face_down_count(cards), 0
        cost = hidden * weights.face_down if hidden else weights.clear_column
        for below, card in pairwise(cards[hidden:]):
            if below == card + 1:
                cost += weights.link + links * weights.longer_run
                links += 1
                continue
            links = 0
            if rank(below) == rank(card) + 1:
                cost += weights.mixed_link
            elif hidden:
                cost += weights.covered_break
        facts = self[cards] = (cost if cards else weights.gap), run_length(cards)
        return facts

    def cost_of_turn(self, line: Line) -> float:
        gaps = min(line.columns.count(b""), GAPS_WORTH_KEEPING)
        weights = self._weights
        return line.cost + gaps * weights.gap_at_turn + len(line.steps) * weights.move_before_turn

    def longer(self, line: Line, *, split_into_gaps: bool) -> Iterator[Line]:
        """The line with each move that could come next. One gap stands for them all."""
        columns = line.columns
        by_rank: dict[int, list[int]] = {}
        for i, column in enumerate(columns):
            if column:
                by_rank.setdefault(rank(column[-1]), []).append(i)
        gap = [columns.index(b"")] if b"" in columns else []
        for source, column in enumerate(columns):
            run = self[column][1]
            for size in range(1, run + 1):
                targets = by_rank.get(rank(column[-size]) + 1, [])
                if gap and size < len(column) and (size == run or split_into_gaps):
                    targets = targets + gap
                for target in targets:
                    yield self.after(line, (source, target, size))

    def filled(self, line: Line, avoided: set[tuple[bytes, ...]]) -> Line:
        """The line carried on at the least cost until the stock will deal, or a card turns."""
        while not (line.turns or _can_deal(line)):
            gap = line.columns.index(b"")
            fills = (f for f in self.longer(line, split_into_gaps=True) if f.columns[gap])
            line = min(fills, key=lambda fill: (_unordered(fill) in avoided, fill))
        return line

    def after(self, line: Line, step: Step) -> Line:
        source, target, size = step
        columns = list(line.columns)
        giver, taker = columns[source], columns[target]
        rest, grown = giver[:-size], taker + giver[-size:]
        cost = line.cost + self._weights.move - self[giver][0] - self[taker][0]
        if self[grown][1] == KING:
            grown, cost = grown[:-KING], cost + self._suit
        columns[source], columns[target] = rest, grown
        # Rounded, so that equal lines tie however their costs were summed.
        cost = round(cost + self[rest][0] + self[grown][0], 3)
        turns = HIDDEN in rest[-1:] + grown[-1:]
        return Line(cost, (*line.steps, step), tuple(columns), turns)
