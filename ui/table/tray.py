"""Seating for a game with no foundations, whose field only ever shrinks.

Nothing needs room to grow, so the cards are as large as the field allows. The stock and the piles
that it feeds lie together in a tray: under the field, or beside it if that makes the cards larger.
"""

from collections.abc import Sequence

from engine.piles import FIELD, Pile
from ui.table.geometry import CardSize, Point, card_size
from ui.table.seating import EDGE, RAIL_RANK, ROW_RANK, Seating, Seats, card_shape, margin_for

RANK = 0.42  # Of a card's width. The rank is all that counts here, so it is printed large.
NARROW_RANK = 0.62  # The most, on a narrow card. The suit beside it shrinks to make room.
STEP_PADDING = 3  # Pixels under a covered card's rank.
# In pitches.
GAP, RAIL_ROOM = 0.04, 1.2
# In card widths.
WIDEST_PITCH, TRAY_PITCH, WIDEST_RAIL_GAP = 1.1, 1.25, 0.6
# In card heights: from one row to the next, and from the field to the tray.
WIDEST_STEP, LEAST_PARTING, WIDEST_PARTING = 0.6, 0.1, 0.7
ABOVE = 0.6  # The share of spare height that goes above the field, to bring it near the thumb.


class TraySeats(Seats):
    _last_shape = 1

    def __init__(
        self, piles: Sequence[Pile], width: int, height: int, *, left_handed: bool, large: bool
    ) -> None:
        super().__init__(piles, width, height, left_handed=left_handed)
        self._large = large
        self._steps = max(max(pile.row, pile.most - 1, 1) for pile in self._field)
        self._discards = [pile.name for pile in piles if pile.kind == "discard"]
        tray = (pile for pile in piles if pile.kind not in (*FIELD, "discard"))
        self._tray = [pile.name for pile in sorted(tray, key=lambda pile: pile.slot)]

    def holds(self, card: CardSize, *, rails: bool) -> bool:
        """Whether every pile has room, and every covered card shows its rank."""
        rail = len(self._tray) * (card.height + margin_for(card)) + margin_for(card)
        band = card.large_band if self._large else card.band + STEP_PADDING
        return self._spare(card, rails) >= self._steps * band and (
            not rails or rail <= self._height
        )

    def with_card(self, card: CardSize, *, rails: bool) -> Seating:
        pitch = min(self._widest_pitch(rails), card.width * WIDEST_PITCH)
        spare = self._spare(card, rails)
        step = max(int(min(spare / self._steps, card.height * WIDEST_STEP)), 1)
        seat = self._beside if rails else self._below
        places = seat(card, pitch, step, max(spare - step * self._steps, 0))
        return Seating(card, pitch, places, rails, step)

    def _prefers_rails(self, without: CardSize, on_rails: CardSize) -> bool:
        return on_rails.width > without.width

    def _slots_across(self, rails: bool) -> float:
        return self._field_slots + (RAIL_ROOM if rails else 0)

    def _gap(self, pitch: float) -> float:
        return pitch * GAP

    def _spare(self, card: CardSize, rails: bool) -> float:
        """The height that is left for the steps between rows."""
        tray = 0 if rails else card.height * (1 + LEAST_PARTING)
        return self._height - 2 * margin_for(card) - card.height - tray

    def _card(self, width: int, *, rails: bool) -> CardSize | None:
        shape = card_shape(width, self._width, self._height, rails=True)
        card = card_size(width, shape, max(ROW_RANK, round(width * RANK)))
        bolder = card._replace(rank=max(card.rank, min(RAIL_RANK, round(width * NARROW_RANK))))
        return next((each for each in (bolder, card) if self.holds(each, rails=rails)), None)

    def _below(self, card: CardSize, pitch: float, step: int, spare: float) -> dict[str, Point]:
        more_parting = min(spare / 2, card.height * (WIDEST_PARTING - LEAST_PARTING))
        top = margin_for(card) + (spare - more_parting) * ABOVE
        y = int(top + self._steps * step + card.height * (1 + LEAST_PARTING) + more_parting)
        left = (self._width - pitch * (self._field_slots - 1) - card.width) / 2
        apart = card.width * TRAY_PITCH
        first = (self._width - apart * (len(self._tray) - 1) - card.width) / 2
        lefts = {name: first + i * apart for i, name in enumerate(self._tray)}
        lefts |= dict.fromkeys(self._discards, left)
        tray = {name: (self._handed(x, card), y) for name, x in lefts.items()}
        return self._field_at(pitch, step, left, top) | tray

    def _beside(self, card: CardSize, pitch: float, step: int, spare: float) -> dict[str, Point]:
        field, margin = pitch * (self._field_slots - 1) + card.width, margin_for(card)
        unused = self._width - 2 * EDGE - field - card.width
        gap = min(unused * 0.7, card.width * WIDEST_RAIL_GAP)
        left, top = EDGE + (unused - gap) / 2, margin + spare / 2
        x = self._handed(left + field + gap, card)
        apart = min(card.height + 3 * margin, (self._height - margin) / len(self._tray))
        first = (self._height - apart * (len(self._tray) - 1) - card.height) / 2
        places = {name: (x, int(first + i * apart)) for i, name in enumerate(self._tray[::-1])}
        # A discard pile is never played from, so it makes do with the field's bare corner.
        places |= dict.fromkeys(self._discards, (self._handed(left, card), int(top)))
        left += card.width + gap if self._left_handed else 0
        return self._field_at(pitch, step, left, top) | places

    def _handed(self, x: float, card: CardSize) -> int:
        return round(self._width - card.width - x if self._left_handed else x)
