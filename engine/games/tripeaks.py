"""TriPeaks."""

from engine.cards import face_down, uncovered
from engine.games.clearing import spots
from engine.games.golf import UpOrDownRules
from engine.moves import Move
from engine.piles import Position
from engine.shuffle import shuffled

_ROWS = ((1.5, 4.5, 7.5), (1, 2, 4, 5, 7, 8), [i + 0.5 for i in range(9)], range(10))


class TriPeaks(UpOrDownRules):
    wraps = True

    def __init__(self) -> None:
        super().__init__("tripeaks", spots(_ROWS))

    def deal(self, number: int) -> Position:
        cards, dealt = shuffled(self.deck.cards, number), len(self.field)
        field = (face_down(cards[i : i + 1]) for i in self.field)
        return self._turned((*field, face_down(cards[:dealt:-1]), cards[dealt : dealt + 1]))

    def after(self, position: Position, move: Move) -> Position:
        reached = super().after(position, move)
        return self._turned(reached) if move.target else reached

    def _turned(self, position: Position) -> Position:
        """With every free card face up."""
        field = (
            uncovered(position[i]) if self.is_free(position, i) else position[i] for i in self.field
        )
        return (*field, *position[self.stock :])
