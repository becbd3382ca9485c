"""Advice for Klondike. The trained player is imported late: the page starts without it."""

from collections.abc import Sequence

from engine.advice.building import BuildingAdvice
from engine.advice.report import Plan, Report, Weighed
from engine.advice.sight import Sight
from engine.games.klondike import Klondike
from engine.moves import Move
from engine.work import Work


class KlondikeAdvice(BuildingAdvice[Klondike]):
    stock_is_known = True
    estimates_chances = True

    def planning(self, sight: Sight, *, deep: bool = False) -> Work[Plan]:
        from engine.advice.fair.plan import planning

        plan = yield from planning(self.rules, sight.position, deep=deep)
        # With no way forward in sight, a player still expects to be shown the cards that can move.
        return plan if plan.moves else plan._replace(moves=self.simple_plan(sight))

    def reviewing(self, sight: Sight, moves: Sequence[Move]) -> Work[Report]:
        from engine.advice.fair.review import reviewing

        return reviewing(self.rules, sight.positions, moves)

    def weighing(self, sight: Sight, moves: Sequence[Move]) -> Work[Weighed]:
        from engine.advice.fair.review import weighing

        return weighing(self.rules, sight.positions, moves)

    def simple_plan(self, sight: Sight) -> list[Move]:
        from engine.advice.klondike_hint import preferred_move

        move = preferred_move(self, sight.position)
        return [move] if move else []
