"""Golf, and the play that TriPeaks shares with it: up or down by one rank, onto the waste."""

from collections.abc import Iterator

from engine.cards import KING, face_down, rank, turned
from engine.errors import because
from engine.games.clearing import ClearingRules
from engine.moves import TAP_STOCK, Move
from engine.piles import Pile, Position
from engine.rules import Refusal
from engine.shuffle import shuffled

COLUMNS, HEIGHT = 7, 5


class UpOrDownRules(ClearingRules):
    wraps = False  # Whether king and ace are neighbours.

    def __init__(self, game_id: str, field: tuple[Pile, ...]) -> None:
        super().__init__(game_id, (*field, Pile("s", "stock", 1), Pile("w", "waste", 0)))

    def neighbours(self, one: int, other: int) -> bool:
        apart = abs(rank(one) - rank(other))
        return apart == 1 or (self.wraps and apart == KING - 1)

    def liftable(self, position: Position, source: int) -> int:
        return int(source < self.stock and self.is_free(position, source))

    def moves_from(self, position: Position, source: int) -> Iterator[Move]:
        cards, top = position[source], position[self.waste][-1]
        if source == self.stock and cards:
            yield TAP_STOCK
        elif self.liftable(position, source) and self.neighbours(cards[-1], top):
            yield Move(self.piles[source].name, "w")

    def after(self, position: Position, move: Move) -> Position:
        if move != TAP_STOCK:
            return super().after(position, move)
        stock, waste = position[self.stock :]
        return (*position[: self.stock], stock[:-1], waste + turned(stock[-1:]))

    def refusal(self, position: Position, move: Move) -> Refusal | None:
        source = self.index[move.source]
        if move.target != "w" or move.size != 1 or not self.liftable(position, source):
            return None
        card, top = position[source][-1], position[self.waste][-1]
        if self.neighbours(card, top):
            return None
        if abs(rank(card) - rank(top)) == KING - 1:
            return Refusal(because("no-wrapping"))
        name = self.deck.name
        return Refusal(because("no-neighbour", card=name(card), card_top=name(top)))


class Golf(UpOrDownRules):
    def __init__(self) -> None:
        field = (Pile(f"t{i + 1}", "column", i, most=HEIGHT) for i in range(COLUMNS))
        super().__init__("golf", tuple(field))

    def deal(self, number: int) -> Position:
        cards, dealt = shuffled(self.deck.cards, number), COLUMNS * HEIGHT
        field = (cards[i:dealt:COLUMNS] for i in range(COLUMNS))
        return (*field, face_down(cards[:dealt:-1]), cards[dealt : dealt + 1])
