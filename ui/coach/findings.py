"""What the coach can be asked, and what it can find."""

from typing import Literal, NamedTuple

from engine.game import Game
from engine.moves import Move
from engine.records.attempt import Attempt

Topic = Literal["can-win", "winning-move", "solution", "where-lost"]


class Inquiry(NamedTuple):
    """One question about one game, as it stood when asked."""

    topic: Topic
    attempt: Attempt
    game: Game
    seconds: int


class Suggestion(NamedTuple):
    """Hint's answer. It is no proof."""

    move: Move | None


class Winnable(NamedTuple):
    inquiry: Inquiry
    line: list[Move]  # It wins from the last position, and is empty if that is won already.


class Unwinnable(NamedTuple):
    ever: bool  # Even from the deal.


class TurningPoint(NamedTuple):
    """The last position proved winnable. With no `losing_move`, nothing is proved beyond it."""

    inquiry: Inquiry
    at: int
    line: list[Move]
    losing_move: Move | None
    can_go_on: bool  # Thinking longer might add something.


class Undecided(NamedTuple):
    inquiry: Inquiry
    can_go_on: bool
    lost_by: int | None = None  # The fewest moves after which a loss was proved.


class Failure(NamedTuple):
    """The worker could not run."""


Finding = Suggestion | Winnable | Unwinnable | TurningPoint | Undecided | Failure
