"""What advice that does not peek has to say: about a position, and about a whole game."""

from typing import NamedTuple

from engine.errors import Reason
from engine.moves import Move

BLAME = 0.01  # The least loss that is ever called a mistake, where the chance is small already.


class Plan(NamedTuple):
    moves: list[Move]  # Up to the next card turned over, or the win. Empty if nothing is useful.
    chance: float | None = None  # An estimate, for a careful player who never undoes.
    reason: Reason | None = None  # For its first move.
    obstacle: Reason | None = None  # Cards in view that no play can get past.


class Mistake(NamedTuple):
    move: int  # From 1.
    loss: float  # Of chance, from 0 to 1.
    better: list[Move]  # From the position before.
    reason: Reason  # Cards in its values are names, such as "TH".
    principle: str | None = None
    also_broken: tuple[str, ...] = ()

    @property
    def cards(self) -> list[str]:
        return self.reason.cards

    @property
    def unseen_stock(self) -> bool:
        return self.principle == "look-first"

    @property
    def is_telling(self) -> bool:
        return bool(self.principle) and self.loss >= BLAME


class Find(NamedTuple):
    """A move that was better than the obvious one."""

    move: int
    obvious: Move
    gain: float


class Report(NamedTuple):
    chances: list[float]  # At the start and after each move. Empty where nothing is hidden.
    mistakes: list[Mistake]
    slips: list[Mistake]  # The losses that are too small, or too hard to explain, to be named.
    left: float = 0  # The chance that there still was when play stopped.
    find: Find | None = None
    obstacle: Reason | None = None  # In the deal.
    ease: list[float] = []  # In place of `chances`, where nothing is hidden.  # noqa: RUF012

    @property
    def chart(self) -> list[float]:
        return self.chances or self.ease

    @property
    def losses(self) -> list[Mistake]:
        return self.mistakes + self.slips

    @property
    def given_up(self) -> float:
        return sum(each.loss for each in self.losses) + self.left

    def costs(self) -> dict[str, float]:
        """By principle, the costliest first."""
        costs = {"play-on": self.left} if self.left else {}
        for each in self.losses:
            if each.principle:
                costs[each.principle] = costs.get(each.principle, 0) + each.loss
        return dict(sorted(costs.items(), key=lambda item: -item[1]))
