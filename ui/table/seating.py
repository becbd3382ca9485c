"""How large the cards are on a table of a given size, and where each pile lies.

The field (columns and spots) lies where the game declares it. The other piles sit in a row above
it, or on rails beside it if that is roomier.
"""

from collections.abc import Sequence
from typing import NamedTuple

from engine.piles import FIELD, Pile
from ui.table.geometry import CardSize, Point, card_size

# In pixels.
NARROWEST_CARD, NARROW_CARD, READABLE_CARD, ROOMY_CARD, WIDEST_CARD = 16, 40, 44, 90, 132
ROW_RANK, RAIL_RANK = 22, 20
EDGE, LEAST_GAP, LEAST_MARGIN, LEAST_ROW_GAP = 2, 2, 3, 10
COLUMN_PADDING, RAIL_PADDING = 7, 15
CLOSE_PITCH = 60  # Piles closer together than this have the smaller gap.
# A card's height over its width: longer where there is height to spare.
SHAPE, RAIL_SHAPE, TALL_SHAPE, NARROW_TALL_SHAPE = 1.4, 1.36, 1.48, 1.6
TALL_TABLE = 1.2
# In pitches, the distance from one pile to the next.
CLOSE_GAP, GAP, RAILS, RAIL_REACH = 0.055, 0.1, 2.3, 1.4
# In card widths.
WIDEST_PITCH, ROW_GAP, ROW_ROOM, MARGIN, PARTING = 1.2, 1 / 4, 1 / 3, 1 / 14, 1 / 4
ROW_STEP = 0.5  # In card heights, from one row of the field to the next.
# Cards are sized so that this column fits with every rank showing.
LONG_COLUMN_DOWN, LONG_COLUMN_UP = 6, 13
CARDS_ON_A_RAIL, CARDS_ON_A_LOW_FIELD = 4, 3


class Seating(NamedTuple):
    card: CardSize
    pitch: float
    places: dict[str, Point]
    rails: bool = False

    @property
    def margin(self) -> int:
        return _margin(self.card)


def _margin(card: CardSize) -> int:
    return max(LEAST_MARGIN, int(card.width * MARGIN))


def seat(piles: Sequence[Pile], width: int, height: int, *, left_handed: bool) -> Seating:
    table = _Table(piles, width, height, left_handed)
    in_row, on_rails = table.largest_card(rails=False), table.largest_card(rails=True)
    if width > height and in_row.width < min(on_rails.width, ROOMY_CARD):
        return table.on_rails(on_rails)
    return table.in_row(in_row)


class _Table:
    def __init__(self, piles: Sequence[Pile], width: int, height: int, left_handed: bool) -> None:
        self.width, self.height, self.left_handed = width, height, left_handed
        self.inner = width - 2 * EDGE
        self.field = [pile for pile in piles if pile.kind in FIELD]
        self.others = [pile for pile in piles if pile.kind not in FIELD]
        self.slots = max(pile.slot for pile in piles) + 1
        self.field_slots = max(pile.slot for pile in self.field) + 1

    def largest_card(self, *, rails: bool) -> CardSize:
        pitch = self.inner / (self.field_slots + RAILS if rails else self.slots)
        gap = max(LEAST_GAP, pitch * (CLOSE_GAP if pitch < CLOSE_PITCH else GAP))
        for width in range(min(int(pitch - gap), WIDEST_CARD), NARROWEST_CARD, -1):
            card = card_size(width, self._shape(width, rails), RAIL_RANK if rails else ROW_RANK)
            if self._fits(card, rails):
                return card
        return card_size(NARROWEST_CARD, SHAPE, ROW_RANK)

    def _shape(self, width: int, rails: bool) -> float:
        if self.height > self.width * TALL_TABLE:
            return NARROW_TALL_SHAPE if width < NARROW_CARD else TALL_SHAPE
        return RAIL_SHAPE if rails else SHAPE

    def _fits(self, card: CardSize, rails: bool) -> bool:
        if rails and CARDS_ON_A_RAIL * card.height + RAIL_PADDING > self.height:
            return False
        room = self.height if rails else self.height - card.height - int(card.width * ROW_ROOM)
        column = LONG_COLUMN_DOWN * card.sliver + (LONG_COLUMN_UP - 1) * card.band
        if card.width <= READABLE_CARD:
            # On a very low screen, no card that is worth reading fits that column.
            column = min(column, (CARDS_ON_A_LOW_FIELD - 1) * card.height - COLUMN_PADDING)
        reach = max(
            pile.row * ROW_STEP * card.height + (column if pile.kind == "column" else 0)
            for pile in self.field
        )
        return reach + card.height + COLUMN_PADDING <= room

    def _field(self, card: CardSize, pitch: float, left: float, top: int) -> dict[str, Point]:
        return {
            pile.name: (
                round(left + pile.slot * pitch),
                top + int(pile.row * ROW_STEP * card.height),
            )
            for pile in self.field
        }

    def in_row(self, card: CardSize) -> Seating:
        slots, margin = self.slots, _margin(card)
        pitch = min(self.inner / slots, card.width * WIDEST_PITCH)
        left = (self.width - pitch * (slots - 1) - card.width) / 2
        below = margin + card.height + max(LEAST_ROW_GAP, int(card.width * ROW_GAP))
        places = self._field(card, pitch, left, below)
        # A full row parts in the middle, if there is room, to tell its two halves apart.
        parting = min(left - EDGE, card.width * PARTING) if len(self.others) == slots else 0
        for pile in self.others:
            slot = slots - 1 - pile.slot if self.left_handed else pile.slot
            if pile.fan > 1 and not self.left_handed:
                slot -= 1  # A fan opens to the right, so that each card's corner shows.
            x = left + slot * pitch + (parting if slot >= slots / 2 else -parting)
            places[pile.name] = (round(x), margin)
        return Seating(card, pitch, places)

    def on_rails(self, card: CardSize) -> Seating:
        margin = _margin(card)
        pitch = min(self.inner / (self.field_slots + RAILS), card.width * WIDEST_PITCH)
        left = (self.width - pitch * (self.field_slots - 1) - card.width) / 2
        places = self._field(card, pitch, left, margin)
        reach = min(left - margin, pitch * RAIL_REACH)
        sides = [left - reach, self.width - left - card.width + reach]
        if self.left_handed:
            sides.reverse()
        homes = [pile for pile in self.others if pile.kind == "foundation"]
        rest = [pile for pile in self.others if pile.kind != "foundation"]
        for x, rail in zip(sides, (homes, rest), strict=True):
            room = self.height - 2 * margin - card.height
            step = min(card.height + 2 * margin, room / max(len(rail) - 1, 1))
            for i, pile in enumerate(rail):
                places[pile.name] = (round(x), round(margin + i * step))
        return Seating(card, pitch, places, rails=True)
