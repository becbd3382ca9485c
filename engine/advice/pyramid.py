"""Advice for Pyramid. The planner is imported late: the page starts without it."""

from collections.abc import Sequence

from engine.advice.general import Advice
from engine.games.pyramid import Pyramid
from engine.moves import Move
from engine.piles import Position


class PyramidAdvice(Advice[Pyramid]):
    one_tap_target = "d"

    def best_move(self, position: Position, moves: Sequence[Move]) -> Move | None:
        """Choosing between partners is the game, so that is left to the player."""
        return moves[0] if len(moves) == 1 else None
