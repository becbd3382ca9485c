"""Advice for Yukon. The planner is imported late: the page starts without it."""

from collections.abc import Sequence

from engine.advice.building import BuildingAdvice
from engine.advice.report import Plan, Report, Weighed
from engine.advice.sight import Sight
from engine.cards import rank
from engine.games.yukon import Yukon
from engine.moves import Move
from engine.piles import Position
from engine.work import Work


class YukonAdvice(BuildingAdvice[Yukon]):
    estimates_chances = True

    def is_safe(self, position: Position, card: int) -> bool:
        """A two is no exception here: an ace may need it, to carry off the cards on that ace."""
        other_colour = "CS" if self.rules.deck.red(card) else "DH"
        homes = (position[self.rules.foundation_of[suit]] for suit in other_colour)
        return all(len(cards) >= rank(card) - 1 for cards in homes)

    def planning(self, sight: Sight, *, deep: bool = False) -> Work[Plan]:
        from engine.advice.yukon_plan import planning

        return planning(self.rules, sight, deep=deep)

    def reviewing(self, sight: Sight, moves: Sequence[Move]) -> Work[Report]:
        from engine.advice.yukon_review import reviewing

        return reviewing(self.rules, sight.positions, moves)

    def weighing(self, sight: Sight, moves: Sequence[Move]) -> Work[Weighed]:
        from engine.advice.yukon_review import weighing

        return weighing(self.rules, sight.positions[0], moves)
