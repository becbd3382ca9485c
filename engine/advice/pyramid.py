"""Advice for Pyramid. The planner is imported late: the page starts without it."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from engine.advice.estimating import EstimatingAdvice
from engine.advice.sight import Sight
from engine.cards import HIDDEN, shows_unknown
from engine.games.pyramid import MORE_PASSES, STOCK, Pyramid
from engine.moves import TAP_STOCK, Move
from engine.piles import Position
from engine.work import Work, portion

if TYPE_CHECKING:
    from engine.advice.clearing.pyramid import PyramidPlayer


class PyramidAdvice(EstimatingAdvice[Pyramid]):
    one_tap_target = "d"

    def best_move(self, position: Position, moves: Sequence[Move]) -> Move | None:
        """Choosing between partners is the game, so that is left to the player."""
        return moves[0] if len(moves) == 1 else None

    def knows_stock(self, position: Position) -> bool:
        """A stock that was made from the waste has all been seen, in order."""
        return self.rules.passes_left(position) < MORE_PASSES

    def player(self) -> "PyramidPlayer":
        from engine.advice.clearing.pyramid import PyramidPlayer
        from engine.advice.clearing.weights import trained

        return PyramidPlayer(trained("pyramid"))

    def playing_on(self, sight: Sight) -> Work[list[Move]]:
        """It goes through a known stock only if that takes a card from the pyramid."""
        from engine.advice.clearing.pyramid import most_cleared

        seen = sight.position
        if HIDDEN in seen[STOCK]:
            return self.simple_plan(sight)
        moves = yield from portion(most_cleared(self.player().table(seen)), 1, 1)
        return moves or self._takings(seen)[:1]

    def simple_plan(self, sight: Sight) -> list[Move]:
        """Any king or pair, or the taps that reach one or an unseen card."""
        rules, position, taps = self.rules, sight.position, list[Move]()
        while not shows_unknown(rules.cards(position)):
            if takings := self._takings(position):
                return [*taps, takings[0]]
            if not rules.allows(position, TAP_STOCK):
                return []
            position = rules.after(position, TAP_STOCK)
            taps.append(TAP_STOCK)
        return taps

    def _takings(self, position: Position) -> list[Move]:
        return [move for move in self.rules.legal_moves(position) if move.target]
