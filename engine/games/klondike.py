"""Klondike, Draw 1 and Draw 3."""

from collections.abc import Iterator

from engine.cards import KING, alternates, face_down, face_down_count, rank, turned, uncovered
from engine.games.building import BuildingRules
from engine.moves import TAP_STOCK, Move
from engine.piles import Pile, Position, columns, suit_foundations
from engine.shuffle import shuffled

STOCK, WASTE = 11, 12


class Klondike(BuildingRules):
    def __init__(self, draw: int) -> None:
        stock, waste = Pile("s", "stock", 6, recycles=True), Pile("w", "waste", 5, fan=draw)
        super().__init__(f"klondike-{draw}", (*columns(7), *suit_foundations(0), stock, waste))
        self.draw = draw

    def deal(self, number: int) -> Position:
        cards = iter(face_down(shuffled(self.deck.cards, number)))
        dealt = [bytearray() for _ in self.columns]
        for row in range(7):
            for column in dealt[row:]:
                column.append(next(cards))
        return (*(uncovered(bytes(c)) for c in dealt), b"", b"", b"", b"", bytes(cards)[::-1], b"")

    def liftable(self, position: Position, source: int) -> int:
        face_up = len(position[source]) - face_down_count(position[source])
        return face_up if source in self.columns else min(face_up, 1)

    def moves_from(self, position: Position, source: int) -> Iterator[Move]:
        if source == STOCK:
            if position[STOCK] or position[WASTE]:
                yield TAP_STOCK
            return
        cards = position[source]
        if not cards:
            return
        if home := self.home(position, source):
            yield home
        longest = self.liftable(position, source)
        for target in self.columns:
            column = position[target]
            # A run counts down by one, so the rank that is wanted fixes its length.
            size = (rank(column[-1]) - 1 if column else KING) - rank(cards[-1]) + 1
            if 1 <= size <= longest and (not column or alternates(cards[-size], column[-1])):
                yield Move(self.piles[source].name, self.piles[target].name, size)

    def after(self, position: Position, move: Move) -> Position:
        if move != TAP_STOCK:
            return super().after(position, move)
        stock, waste = position[STOCK:]
        if not stock:
            return (*position[:STOCK], turned(waste), b"")
        return (*position[:STOCK], stock[: -self.draw], waste + turned(stock[-self.draw :]))
