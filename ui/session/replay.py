"""A place in a game that is being watched. It changes no record."""

from engine.game import Game
from engine.moves import Move
from engine.piles import Position
from engine.records.attempt import Attempt


class Replay:
    is_review = False

    def __init__(
        self, attempt: Attempt, game: Game, at: int = 0, *, is_solution: bool = False
    ) -> None:
        """`game` starts from the attempt's deal. A solution's later moves are the coach's."""
        self.attempt, self.game, self.is_solution = attempt, game, is_solution
        self.moves: list[Move] = game.moves
        self.playing = False
        self.seek(at)

    @property
    def position(self) -> Position:
        return self.game.positions[self.at]

    @property
    def takes_moves(self) -> bool:
        """Whether the player may move cards on the table."""
        return False

    @property
    def at_end(self) -> bool:
        return self.at == len(self.moves)

    def seek(self, at: int) -> None:
        self.at = max(0, min(at, len(self.moves)))
