"""What the advice for Golf, TriPeaks and Pyramid shares. The page starts without their players."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, TypeVar

from engine.advice.general import Advice
from engine.advice.report import Plan, Report, Weighed
from engine.advice.sight import Sight
from engine.games.clearing import ClearingRules
from engine.moves import Move
from engine.work import Work

if TYPE_CHECKING:
    from engine.advice.clearing.player import Player

R = TypeVar("R", bound=ClearingRules)


class EstimatingAdvice(Advice[R], ABC):
    estimates_chances = True

    @abstractmethod
    def player(self) -> "Player[Any]": ...

    def planning(self, sight: Sight, *, deep: bool = False) -> Work[Plan]:
        best = yield from self.player().best(sight.position, deep=deep)
        if best.chance and best.moves:
            return Plan(list(best.moves), best.chance)
        return Plan((yield from self.playing_on(sight)), best.chance)

    def playing_on(self, sight: Sight) -> Work[list[Move]]:
        """With no win in view, a player still expects to be shown the cards that can go."""
        yield 1
        return self.simple_plan(sight)

    def reviewing(self, sight: Sight, moves: Sequence[Move]) -> Work[Report]:
        from engine.advice.clearing.review import reviewing

        return reviewing(self.rules, self.player(), sight.positions, moves)

    def weighing(self, sight: Sight, moves: Sequence[Move]) -> Work[Weighed]:
        from engine.advice.clearing.review import weighing

        return weighing(self.rules, self.player(), sight.positions[0], moves)
