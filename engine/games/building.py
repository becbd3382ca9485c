"""What the games share that build each suit up from its ace."""

from engine.cards import FACE_DOWN, KING, rank
from engine.moves import Move
from engine.piles import Pile, Position
from engine.rules import Rules


class BuildingRules(Rules):
    """A game that declares `suit_foundations`, and is won when they are full."""

    def __init__(self, game_id: str, piles: tuple[Pile, ...]) -> None:
        super().__init__(game_id, piles)
        self.foundation_of = {piles[i].suit: i for i in self.foundations}

    def won(self, position: Position) -> bool:
        homes = self.foundations
        # This is asked at every step, and the last foundation nearly always settles it.
        return len(position[homes[-1]]) == KING and all(len(position[i]) == KING for i in homes)

    def home(self, position: Position, source: int) -> Move | None:
        """The move that takes a pile's top card to its suit's foundation, if it is due there."""
        if not position[source]:
            return None
        card = position[source][-1]
        foundation = self.foundation_of[self.deck.suit(card)]
        if card & FACE_DOWN or len(position[foundation]) + 1 != rank(card):
            return None
        return Move(self.piles[source].name, self.piles[foundation].name)
