"""How a game declares its table. The view draws whatever is declared here."""

from collections.abc import Iterator
from itertools import compress
from operator import ne
from typing import Literal, NamedTuple

from engine.cards import SUITS

Kind = Literal["column", "foundation", "cell", "stock", "waste"]
# The cards of every pile, bottom card first, in the order that the piles were declared.
Position = tuple[bytes, ...]


class Pile(NamedTuple):
    name: str
    kind: Kind
    slot: int  # Which column this is, or which column it sits above.
    suit: str = ""  # The only suit that a foundation takes.
    fan: int = 1  # How many top cards are spread out, on a pile that is not a column.


def changed(before: Position, after: Position) -> Iterator[int]:
    """The indexes of the piles that differ."""
    return compress(range(len(after)), map(ne, before, after))


def columns(count: int) -> tuple[Pile, ...]:
    return tuple(Pile(f"t{i + 1}", "column", i) for i in range(count))


def suit_foundations(first_slot: int) -> tuple[Pile, ...]:
    return tuple(Pile(f"f{s}", "foundation", first_slot + i, s) for i, s in enumerate(SUITS))
