"""A game as the player can know it. It is all that advice is ever handed."""

from collections.abc import Iterable

from engine.cards import FACE_DOWN, HIDDEN
from engine.piles import Position
from engine.rules import Rules

_CONCEAL = bytes(HIDDEN if card & FACE_DOWN else card for card in range(256))


class Sight:
    """It cannot hold a hidden card, because making one blanks them all out."""

    def __init__(
        self, rules: Rules, positions: Iterable[Position], *, stock_is_known: bool
    ) -> None:
        known = rules.of_kind("stock") if stock_is_known else ()
        hideable = [i for i in range(len(rules.piles)) if i not in known]

        def concealed(position: Position) -> Position:
            piles = list(position)
            for i in hideable:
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
