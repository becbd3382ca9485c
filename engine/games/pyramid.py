"""Pyramid, by Microsoft's rules: a card in hand, and three passes of the stock."""

from collections.abc import Iterator

from engine.cards import KING, face_down, rank, turned
from engine.errors import because
from engine.games.clearing import ClearingRules, spots
from engine.moves import TAP_STOCK, Move
from engine.piles import Pile, Position
from engine.rules import Refusal
from engine.shuffle import shuffled

# After the piles, a position holds how many more times the waste may be turned back.
STOCK, HAND, WASTE, DISCARD, PASSES = range(28, 33)
MORE_PASSES = 2
_ROWS = [[3 - row / 2 + i for i in range(row + 1)] for row in range(7)]


class Pyramid(ClearingRules):
    removes_pairs = True

    def __init__(self) -> None:
        others = (
            Pile("s", "stock", 2, recycles=True),
            Pile("h", "hand", 1),
            Pile("w", "waste", 0),
            Pile("d", "discard", 0),
        )
        super().__init__("pyramid", spots(_ROWS) + others)

    def deal(self, number: int) -> Position:
        cards = shuffled(self.deck.cards, number)
        field, stock = (cards[i : i + 1] for i in self.field), face_down(cards[:STOCK:-1])
        return (*field, stock, cards[STOCK : STOCK + 1], b"", b"", bytes((MORE_PASSES,)))

    def passes_left(self, position: Position) -> int:
        return position[PASSES][0]

    def liftable(self, position: Position, source: int) -> int:
        if source < STOCK:
            return int(self.is_free(position, source))
        return int(source in (HAND, WASTE) and bool(position[source]))

    def moves_from(self, position: Position, source: int) -> Iterator[Move]:
        if source == STOCK and (position[HAND] or (position[WASTE] and self.passes_left(position))):
            yield TAP_STOCK
        if not self.liftable(position, source):
            return
        name, wanted = self.piles[source].name, KING - rank(position[source][-1])
        if not wanted:
            yield Move(name, "d")
            return
        for target, cards in enumerate(position[:DISCARD]):
            if cards and rank(cards[-1]) == wanted and self.liftable(position, target):
                yield Move(name, self.piles[target].name)

    def after(self, position: Position, move: Move) -> Position:
        piles = list(position)
        if move != TAP_STOCK:
            for i in (self.index[move.target], self.index[move.source]):
                if i != DISCARD:
                    piles[i], piles[DISCARD] = piles[i][:-1], piles[DISCARD] + piles[i][-1:]
        elif piles[HAND]:
            piles[HAND], piles[WASTE] = b"", piles[WASTE] + piles[HAND]
        else:
            piles[STOCK], piles[WASTE] = turned(piles[WASTE]), b""
            piles[PASSES] = bytes((self.passes_left(position) - 1,))
        if not piles[HAND]:
            piles[STOCK], piles[HAND] = piles[STOCK][:-1], turned(piles[STOCK][-1:])
        return tuple(piles)

    def canonical(self, position: Position) -> Position:
        """A pair is the same whichever of its cards was picked first."""
        return (*position[:DISCARD], bytes(sorted(position[DISCARD])), position[PASSES])

    def refusal(self, position: Position, move: Move) -> Refusal | None:
        if move == TAP_STOCK and position[WASTE] and not self.allows(position, move):
            return Refusal(because("no-passes-left"))
        return None
