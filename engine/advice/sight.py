"""A game as the player can know it. It is all that advice is ever handed."""

from collections.abc import Callable, Iterable

from engine.cards import FACE_DOWN, HIDDEN
from engine.piles import Position
from engine.rules import Rules

_CONCEAL = bytes(HIDDEN if card & FACE_DOWN else card for card in range(256))


class Sight:
    """It cannot hold a hidden card, because making one blanks them all out."""

    def __init__(
        self, rules: Rules, positions: Iterable[Position], knows_stock: Callable[[Position], bool]
    ) -> None:
        every, stocks = range(len(rules.piles)), rules.of_kind("stock")
        all_but_stocks = [i for i in every if i not in stocks]

        def concealed(position: Position) -> Position:
            piles = list(position)
            for i in all_but_stocks if knows_stock(position) else every:
                piles[i] = piles[i].translate(_CONCEAL)
            return tuple(piles)

        self._positions = tuple(map(concealed, positions))

    @property
    def positions(self) -> tuple[Position, ...]:
        """The deal, then the position after each move."""
        return self._positions

    @property
    def position(self) -> Position:
        return self._positions[-1]
