"""What the coach can be asked, and what it can find."""

from typing import Literal, NamedTuple

from engine.errors import Reason
from engine.game import Game
from engine.moves import Move
from engine.piles import Position
from engine.records.attempt import Attempt

Topic = Literal["can-win", "winning-move", "solution"]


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
    reason: Reason | None = None


class Chance(NamedTuple):
    position: Position
    share: float
    obstacle: Reason | None


# Proofs, which see every card.


class Winnable(NamedTuple):
    request: ProofRequest
    line: list[Move]  # It wins from the last position, and is empty if that is won already.


class Unwinnable(NamedTuple):
    ever: bool  # Even from the deal.


class Undecided(NamedTuple):
    request: ProofRequest
    can_go_on: bool  # Thinking longer might add something.


class Failure(NamedTuple):
    """The coach's code could not be loaded or run."""


Finding = Suggestion | Chance | Winnable | Unwinnable | Undecided | Failure
