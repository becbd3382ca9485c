"""FreeCell, with Microsoft's deal numbers."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache

from engine.cards import alternates, rank
from engine.moves import Move
from engine.piles import Pile, Position, columns, suit_foundations
from engine.rules import Refusal, Rules
from engine.shuffle import microsoft_order

CELLS = range(12, 16)


class FreeCell(Rules):
    title = "FreeCell"
    summary = "Every card face up. Nearly every deal can be won."
    auto_home = True

    def __init__(self) -> None:
        cells = tuple(Pile(f"c{i + 1}", "cell", 4 + i) for i in range(4))
        super().__init__("freecell", "", columns(8) + suit_foundations(0) + cells)

    def deal(self, number: int) -> Position:
        cards = microsoft_order(number)
        return tuple(cards[i::8] for i in self.columns) + (b"",) * 8

    def liftable(self, position: Position, source: int) -> int:
        return 0 if source in self.foundations else _run_length(position[source])

    def capacity(self, position: Position, target: int) -> int:
        """The longest run that could be carried to a column one card at a time."""
        gaps = position[:8].count(b"") - (not position[target])
        return (position[12:].count(b"") + 1) << gaps

    def moves_from(self, position: Position, source: int) -> Iterator[Move]:
        longest = self.liftable(position, source)
        if not longest:
            return
        cards, name = position[source], self.piles[source].name
        if home := self.home(position, source):
            yield home
        for target in self.columns:
            for size in _fitting_sizes(cards, longest, position[target]):
                if size == 1 or size <= self.capacity(position, target):
                    yield Move(name, self.piles[target].name, size)
        for cell in CELLS:
            if not position[cell]:
                yield Move(name, self.piles[cell].name)

    def refusal(self, position: Position, move: Move) -> Refusal | None:
        source, target = self.index.get(move.source), self.index.get(move.target)
        if source is None or target is None or target not in self.columns:
            return None
        longest, limit = self.liftable(position, source), self.capacity(position, target)
        if move.size <= limit:
            return None
        if move.size not in _fitting_sizes(position[source], longest, position[target]):
            return None
        cards = "1 card" if limit == 1 else f"{limit} cards"
        return Refusal(f"The free cells and empty columns can carry only {cards} there.")

    def shortcut(self, position: Position, moves: Sequence[Move]) -> Move | None:
        to_cells = (m for m in moves if m.target[0] == "c" and m.source[0] != "c")
        return super().shortcut(position, moves) or next(to_cells, None)

    def disorder(self, seen: Position) -> int:
        parked = sum(map(len, seen[12:]))
        return sum(map(_column_disorder, seen[:8])) + parked * (6 + parked)

    def last_resort(self, seen: Position, is_new: Callable[[Position], bool]) -> list[Move]:
        """The least harmful move to a cell."""
        ends = ((self.after(seen, m), m) for m in self.legal_moves(seen) if m.target[0] == "c")
        costs = [(self.disorder(end), move) for end, move in ends if is_new(end)]
        return [min(costs)[1]] if costs else []


def _fitting_sizes(cards: bytes, longest: int, column: bytes) -> Sequence[int]:
    if not column:
        return range(1, longest + 1)
    size = rank(column[-1]) - rank(cards[-1]) if longest else 0
    return (size,) if 1 <= size <= longest and alternates(cards[-size], column[-1]) else ()


@lru_cache(maxsize=2048)
def _run_length(cards: bytes) -> int:
    size = min(len(cards), 1)
    while size < len(cards) and alternates(cards[-size], cards[-size - 1]):
        size += 1
    return size


@lru_cache(maxsize=2048)
def _column_disorder(cards: bytes) -> int:
    cost, lowest = len(cards) + 8 * bool(cards), 14
    for i, card in enumerate(cards):
        if rank(card) > lowest:
            cost += 2  # It is in the way of a card that must go home first.
        if i and not alternates(card, cards[i - 1]):
            cost += 2
        lowest = min(lowest, rank(card))
    return cost


MODES = (FreeCell(),)
