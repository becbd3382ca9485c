"""FreeCell, with Microsoft's deal numbers."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from engine.cards import alternates, rank
from engine.errors import because
from engine.games.building import BuildingRules
from engine.moves import Move
from engine.piles import Pile, Position, columns, suit_foundations
from engine.rules import Refusal
from engine.shuffle import microsoft_order

CELLS = range(12, 16)


class FreeCell(BuildingRules):
    def __init__(self) -> None:
        cells = tuple(Pile(f"c{i + 1}", "cell", 4 + i) for i in range(4))
        super().__init__("freecell", columns(8) + suit_foundations(0) + cells)

    def deal(self, number: int) -> Position:
        cards = microsoft_order(number)
        return tuple(cards[i::8] for i in self.columns) + (b"",) * 8

    def liftable(self, position: Position, source: int) -> int:
        return 0 if source in self.foundations else _run_length(position[source])

    def capacity(self, position: Position, target: int) -> int:
        """The longest run that could be carried to a column one card at a time."""
        gaps = position[:8].count(b"")
        if not position[target]:
            gaps -= 1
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
        if source is None or target is None or source not in self.columns:
            return None
        if target in CELLS and move.size == 1 and position[source] and all(position[12:]):
            return Refusal(because("cells-full"), tuple(self.piles[i].name for i in CELLS))
        if target not in self.columns:
            return None
        longest, limit = self.liftable(position, source), self.capacity(position, target)
        if move.size <= limit:
            return None
        if move.size not in _fitting_sizes(position[source], longest, position[target]):
            return None
        return Refusal(because("run-too-long", count=limit))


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
