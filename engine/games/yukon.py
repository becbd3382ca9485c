"""Yukon."""

from collections.abc import Iterator

from engine.cards import KING, alternates, face_down, face_down_count, rank, uncovered
from engine.games.building import BuildingRules
from engine.moves import Move
from engine.piles import Position, columns, suit_foundations
from engine.shuffle import shuffled


class Yukon(BuildingRules):
    def __init__(self) -> None:
        super().__init__("yukon", (*columns(7), *suit_foundations(3)))

    def deal(self, number: int) -> Position:
        cards = iter(shuffled(self.deck.cards, number))
        dealt = [bytearray() for _ in self.columns]
        for row in range(7):
            for column in dealt[row:]:
                column.append(next(cards))
        first, *others = (uncovered(face_down(bytes(column))) for column in dealt)
        rest = bytes(cards)
        others = [column + rest[i :: len(others)] for i, column in enumerate(others)]
        return (first, *others, b"", b"", b"", b"")

    def liftable(self, position: Position, source: int) -> int:
        cards = position[source]
        return len(cards) - face_down_count(cards) if source in self.columns else 0

    def moves_from(self, position: Position, source: int) -> Iterator[Move]:
        cards, longest = position[source], self.liftable(position, source)
        if longest and (home := self.home(position, source)):
            yield home
        for size in range(1, longest + 1):
            card = cards[-size]
            for target in self.columns:
                column = position[target]
                fits = alternates(card, column[-1]) if column else rank(card) == KING
                if fits and target != source:
                    yield Move(self.piles[source].name, self.piles[target].name, size)
