"""What the coach can be asked, and what it can find."""

from typing import TYPE_CHECKING, Literal, NamedTuple

from engine.game import Game
from engine.moves import Move
from engine.piles import Position
from engine.records.attempt import Attempt

if TYPE_CHECKING:
    from engine.coach.exercise import Mark

Topic = Literal["can-win", "winning-move", "solution", "where-lost"]


class ProofRequest(NamedTuple):
    """One question that needs a proof, about one game as it stood when asked."""

    topic: Topic
    attempt: Attempt
    game: Game
    seconds: int


# Estimates, from what the player can see.


class Suggestion(NamedTuple):
    position: Position
    move: Move | None
    plan: tuple[Move, ...] = ()  # It starts with `move`, where more is shown than that.


class Chance(NamedTuple):
    share: float


class Tried(NamedTuple):
    """How an exercise is going."""

    mark: "Mark"


# Proofs, which see every card.


class Winnable(NamedTuple):
    request: ProofRequest
    line: list[Move]  # It wins from the last position, and is empty if that is won already.


class Unwinnable(NamedTuple):
    ever: bool  # Even from the deal.


class Undecided(NamedTuple):
    request: ProofRequest
    can_go_on: bool  # Thinking longer might add something.


class LossSearch(NamedTuple):
    """What was proved about where a game was lost."""

    request: ProofRequest
    last_winnable: int | None  # The most moves after which a win was proved.
    line: list[Move]  # That win.
    first_lost: int | None  # The fewest moves after which a loss was proved.
    can_go_on: bool

    @property
    def losing_move(self) -> int | None:
        """Its number, from 1."""
        pinned = self.last_winnable is not None and self.first_lost == self.last_winnable + 1
        return self.first_lost if pinned else None


class Failure(NamedTuple):
    """The coach's code could not be loaded or run."""


Finding = Suggestion | Chance | Tried | Winnable | Unwinnable | Undecided | LossSearch | Failure
