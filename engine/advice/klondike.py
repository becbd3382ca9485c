"""Advice for Klondike."""

from collections.abc import Iterable

from engine.advice.building import BuildingAdvice
from engine.games.klondike import Klondike
from engine.moves import Move
from engine.piles import Position


class KlondikeAdvice(BuildingAdvice[Klondike]):
    stock_is_known = True

    def plan(self, seen: Position, earlier: Iterable[Position]) -> list[Move]:
        from engine.advice.klondike_hint import preferred_move

        move = preferred_move(self, seen)
        return [move] if move else []
