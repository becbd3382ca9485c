"""Advice for Klondike."""

from engine.advice.building import BuildingAdvice
from engine.advice.sight import Sight
from engine.games.klondike import Klondike
from engine.moves import Move


class KlondikeAdvice(BuildingAdvice[Klondike]):
    stock_is_known = True

    def simple_plan(self, sight: Sight) -> list[Move]:
        from engine.advice.klondike_hint import preferred_move

        move = preferred_move(self, sight.position)
        return [move] if move else []
