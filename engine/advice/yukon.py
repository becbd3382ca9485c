"""Advice for Yukon. The planner is imported late: the page starts without it."""

from engine.advice.building import BuildingAdvice
from engine.cards import rank
from engine.games.yukon import Yukon
from engine.piles import Position


class YukonAdvice(BuildingAdvice[Yukon]):
    def is_safe(self, position: Position, card: int) -> bool:
        """A two is no exception here: an ace may need it, to carry off the cards on that ace."""
        other_colour = "CS" if self.rules.deck.red(card) else "DH"
        homes = (position[self.rules.foundation_of[suit]] for suit in other_colour)
        return all(len(cards) >= rank(card) - 1 for cards in homes)
