"""What advice that does not peek has to say: about a position, and about a whole game."""

from typing import NamedTuple

from engine.errors import Reason
from engine.moves import Move

BLAME = 0.10  # The least loss of chance that is called a mistake. Less is too often noise.


class Plan(NamedTuple):
    moves: list[Move]  # Up to the next card turned over, or the win. Empty if nothing is useful.
    chance: float | None = None  # An estimate, for a careful player who never undoes.


class Mistake(NamedTuple):
    move: int  # From 1.
    loss: float  # Of chance, from 0 to 1; 0 in games where it is not estimated.
    better: list[Move]  # From the position before.
    reason: Reason  # Its code is the kind of mistake. Cards in its values are names, such as "TH".
    unseen_stock: bool = False  # The better plan needed a stock card that had not been seen yet.


class Report(NamedTuple):
    chances: list[float]  # At the start and after each move. Empty where they are not estimated.
    mistakes: list[Mistake]


class Weighed(NamedTuple):
    loss: float  # As a mistake's.
    better: list[Move]
    dead_end: bool = False  # There was a way forward, and none was found afterwards.
