"""What the games share that are won by clearing the field."""

from collections.abc import Sequence

from engine.piles import FIELD, Pile, Position
from engine.rules import Rules


def spots(rows: Sequence[Sequence[float]]) -> tuple[Pile, ...]:
    """`p1` and on, from the slots of each row."""
    places = [(slot, row) for row, slots in enumerate(rows) for slot in slots]
    return tuple(Pile(f"p{n}", "spot", *place) for n, place in enumerate(places, 1))


class ClearingRules(Rules):
    """The field is declared first."""

    def __init__(self, game_id: str, piles: tuple[Pile, ...]) -> None:
        super().__init__(game_id, piles)
        self.field = self.of_kind(*FIELD)
        self.stock, self.waste = self.index["s"], self.index["w"]
        # For each pile of the field, those that overlap it.
        self.covers = tuple(
            tuple(i for i in self.field if _overlaps(piles[i], piles[under]))
            for under in self.field
        )

    def is_free(self, position: Position, i: int) -> bool:
        """Whether a pile of the field has a card with nothing on it."""
        return bool(position[i]) and not any(position[cover] for cover in self.covers[i])

    def won(self, position: Position) -> bool:
        return not any(position[: len(self.field)])

    def canonical(self, position: Position) -> Position:
        return position  # Cards never move within the field, so nothing comes round in disguise.


def _overlaps(upper: Pile, lower: Pile) -> bool:
    return upper.row == lower.row + 1 and abs(upper.slot - lower.slot) < 1
