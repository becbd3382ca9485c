"""Where each card of a pile goes, and what lies under a point."""

from collections.abc import Sequence
from math import ceil

from engine.cards import face_down_count
from engine.piles import Pile, Position
from ui.table.geometry import Box, Point, Spot
from ui.table.seating import Seating, seat

# In pixels.
LEAST_TABLE = 160, 120
FINGER = 24  # A strip of card thinner than this is hard to touch.
BAND_PADDING, SPREAD_PADDING = 4, 6
REACH_ABOVE, REACH_BELOW = 4, 8  # A touch this near a pile is meant for it.
# How much of a covered card's height shows, face down and face up, when there is room.
UPRIGHT_STEPS, SIDEWAYS_STEPS = (0.44, 0.68), (0.14, 0.34)


class Layout:
    def __init__(
        self,
        piles: Sequence[Pile],
        width: int,
        height: int,
        *,
        left_handed: bool = False,
        large: bool = False,
        seating: Seating | None = None,
    ) -> None:
        self.piles = {pile.name: pile for pile in piles}
        self.width, self.height = max(width, LEAST_TABLE[0]), max(height, LEAST_TABLE[1])
        self.large = large
        seating = seating or seat(piles, self.width, self.height, left_handed=left_handed)
        self.card, self.pitch, self.places, self.rails = seating
        self.margin = seating.margin
        self._points: dict[tuple[str, int, int], list[Point]] = {}

    def points(self, name: str, cards: bytes, *, spread: bool = False) -> list[Point]:
        """The top left corner of each card of a pile."""
        if spread and self.piles[name].kind == "column":
            return self._spread_points(name, cards)
        shape = name, face_down_count(cards), len(cards)
        if shape not in self._points:
            self._points[shape] = self._stacked_points(name, cards)
        return self._points[shape]

    def _stacked_points(self, name: str, cards: bytes) -> list[Point]:
        pile = self.piles[name]
        x, y = self.places[name]
        if pile.kind != "column":
            dx, dy = (0, self.card.band + BAND_PADDING) if self.rails else (self.pitch / 2, 0)
            fan = [(round(x + n * dx), y + n * dy) for n in range(min(pile.fan, len(cards)))]
            return [(x, y)] * (len(cards) - len(fan)) + fan
        hidden = face_down_count(cards)
        down, up = self._steps(name, cards)
        backs = [(x, round(y + n * down)) for n in range(hidden)]
        return backs + [(x, round(y + hidden * down + n * up)) for n in range(len(cards) - hidden)]

    def _steps(self, name: str, cards: bytes) -> tuple[float, float]:
        """How much shows of a covered face-down card and of a covered face-up one."""
        card, hidden = self.card, face_down_count(cards)
        covered = max(len(cards) - hidden - 1, 0)
        room = self.height - self.margin - self.places[name][1] - card.height
        down, up = UPRIGHT_STEPS if self.height > self.width else SIDEWAYS_STEPS
        down, up = card.height * down, max(card.height * up, card.band + BAND_PADDING)
        if self.large:
            up = max(up, card.large_band)
        if hidden * down + covered * up > room:
            # Backs give way first: they show nothing.
            down = max(card.sliver, (room - covered * up) / max(hidden, 1))
            if covered:
                up = min(up, (room - hidden * down) / covered)
        return down, max(up, 1)

    def is_tight(self, name: str, cards: bytes) -> bool:
        return self.piles[name].kind == "column" and self._steps(name, cards)[1] < FINGER

    def _spread_points(self, name: str, cards: bytes) -> list[Point]:
        """A tight column, laid out again over the whole height, in as many strips as it takes."""
        card, hidden = self.card, face_down_count(cards)
        x, y = self.places[name]
        step = max(card.band, FINGER) + SPREAD_PADDING
        most = max((self.height - 2 * self.margin - card.height) // step + 1, 1)
        strips = ceil((len(cards) - hidden) / most)
        each = ceil((len(cards) - hidden) / strips)
        left = min(x, self.width - self.margin - card.width - (strips - 1) * self.pitch)
        top = min(y, self.height - self.margin - card.height - (each - 1) * step)
        return [(x, y)] * hidden + [
            (round(left + i // each * self.pitch), top + i % each * step)
            for i in range(len(cards) - hidden)
        ]

    def card_box(self, point: tuple[float, float]) -> Box:
        return Box(*point, self.card.width, self.card.height)

    def spot_at(self, position: Position, x: float, y: float, spread: str = "") -> Spot | None:
        """What a touch at this point means. The gaps between piles belong to the nearer one."""
        width, height, _ = self.card
        slack = (self.pitch - width) / 2 + 0.5
        # Even a fan stays within two slots, so most piles can be passed over at once.
        least, most = x - 2 * self.pitch, x + slack
        near = None
        # Of two piles that overlap, the one declared later lies on top.
        for name, cards in reversed([*zip(self.piles, position, strict=False)]):
            if not (name == spread if spread else least < self.places[name][0] <= most):
                continue
            if not cards and self.piles[name].kind == "spot":
                continue
            points = self.points(name, cards, spread=bool(spread)) or [self.places[name]]
            (left, top), (right, bottom) = points[0], points[-1]
            beside = not left - slack <= x < right + width + slack
            outside = beside or not top - REACH_ABOVE <= y < bottom + height + REACH_BELOW
            if outside and not spread:
                continue
            for depth in reversed(range(len(points))):
                left, upper = points[depth]
                if upper <= y < upper + height and left <= x < left + width:
                    return Spot(name, depth if cards else -1)
            if not (outside or near):
                depth = sum(point[1] <= max(y, top) for point in points) - 1
                near = Spot(name, depth if cards else -1)
        return near

    def landing(self, name: str) -> Box:
        """Where a card may be dropped to reach a pile: for a column, anywhere below its head."""
        box = self.card_box(self.places[name])
        return box._replace(height=self.height) if self.piles[name].kind == "column" else box
