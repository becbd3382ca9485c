"""Where piles and cards go on a table of a given size, and what lies under a point."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.cards import face_down_count
from engine.piles import Pile, Position

Point = tuple[int, int]
WIDEST_CARD = 132
FINGER = 24  # A strip of card thinner than this is hard to touch.
# Cards are sized so that this column fits with every rank showing.
LONG_COLUMN_DOWN, LONG_COLUMN_UP = 6, 13


class Spot(NamedTuple):
    """A card, by pile and index from the bottom. Depth -1 is the pile itself."""

    pile: str
    depth: int = -1


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    def overlap(self, other: "Box") -> float:
        across = min(self.x + self.width, other.x + other.width) - max(self.x, other.x)
        down = min(self.y + self.height, other.y + other.height) - max(self.y, other.y)
        return max(across, 0) * max(down, 0)


class CardSize(NamedTuple):
    width: int
    height: int
    rank: int  # The font size of the rank.

    @property
    def band(self) -> int:
        """The strip at the top of a card that shows its rank and suit."""
        return round(self.rank * 0.9)

    @property
    def large_band(self) -> int:
        """The same for large print, which falls back to the usual size where that is lacking."""
        return round(self.width * 0.64)

    @property
    def sliver(self) -> int:
        """The least that shows of a face-down card."""
        return max(4, self.width // 16)


def card_size(width: int, shape: float, least_rank: int = 22) -> CardSize:
    return CardSize(
        width, round(width * shape), round(min(width * 0.56, max(least_rank, width / 3)))
    )


class Layout:
    """The top piles sit in a row above the columns, or on rails beside them if that is roomier."""

    def __init__(
        self,
        piles: Sequence[Pile],
        width: int,
        height: int,
        *,
        left_handed: bool = False,
        large: bool = False,
    ) -> None:
        self.piles = {pile.name: pile for pile in piles}
        self.width, self.height = max(width, 160), max(height, 120)
        self._inner = self.width - 4
        self.left_handed, self.large = left_handed, large
        self._columns = [pile for pile in piles if pile.kind == "column"]
        self._top = [pile for pile in piles if pile.kind != "column"]
        self._slots = max(pile.slot for pile in piles) + 1
        in_row, on_rails = self._largest_card(rails=False), self._largest_card(rails=True)
        self.rails = width > height and in_row.width < min(on_rails.width, 90)
        self.card = on_rails if self.rails else in_row
        self.margin = max(3, self.card.width // 14)
        self.places = self._rail_places() if self.rails else self._row_places()
        self._points: dict[tuple[str, int, int], list[Point]] = {}

    def _largest_card(self, *, rails: bool) -> CardSize:
        pitch = self._inner / (len(self._columns) + 2.3 if rails else self._slots)
        widest = min(int(pitch - max(2, pitch * (0.055 if pitch < 60 else 0.1))), WIDEST_CARD)
        tall = self.height > self.width * 1.2
        for width in range(widest, 16, -1):
            shape = (1.6 if width < 40 else 1.48) if tall else 1.36 if rails else 1.4
            card = card_size(width, shape, 20 if rails else 22)
            column = LONG_COLUMN_DOWN * card.sliver + (LONG_COLUMN_UP - 1) * card.band
            beside = 4 * card.height + 15 if rails else 0
            above = 0 if rails else card.height + width // 3
            if max(above + column + card.height + 7, beside) <= self.height:
                return card
            # On a very low screen, no card that is worth reading fits that column.
            if width <= 44 and max(above + 3 * card.height, beside) <= self.height:
                return card
        return card_size(16, 1.4)

    def _row_places(self) -> dict[str, Point]:
        card, slots = self.card, self._slots
        self.pitch = min(self._inner / slots, card.width * 1.2)
        left = (self.width - self.pitch * (slots - 1) - card.width) / 2
        below = self.margin + card.height + max(10, card.width // 4)
        places = {p.name: (round(left + p.slot * self.pitch), below) for p in self._columns}
        # A full row parts in the middle, if there is room, to tell its two halves apart.
        parting = min(left - 2, card.width / 4) if len(self._top) == slots else 0
        for pile in self._top:
            slot = slots - 1 - pile.slot if self.left_handed else pile.slot
            # A fan opens to the right, so that each card's corner shows; it needs two slots.
            slot -= pile.fan > 1 and not self.left_handed
            x = left + slot * self.pitch + (parting if slot >= slots / 2 else -parting)
            places[pile.name] = (round(x), self.margin)
        return places

    def _rail_places(self) -> dict[str, Point]:
        card, count = self.card, len(self._columns)
        self.pitch = min(self._inner / (count + 2.3), card.width * 1.2)
        left = (self.width - self.pitch * (count - 1) - card.width) / 2
        places = {p.name: (round(left + p.slot * self.pitch), self.margin) for p in self._columns}
        reach = min(left - self.margin, self.pitch * 1.4)
        sides = [left - reach, self.width - left - card.width + reach]
        homes = [pile for pile in self._top if pile.kind == "foundation"]
        others = [pile for pile in self._top if pile.kind != "foundation"]
        for x, rail in zip(
            sides[::-1] if self.left_handed else sides, (homes, others), strict=True
        ):
            room = self.height - 2 * self.margin - card.height
            step = min(card.height + 2 * self.margin, room / max(len(rail) - 1, 1))
            for i, pile in enumerate(rail):
                places[pile.name] = (round(x), round(self.margin + i * step))
        return places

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
            dx, dy = (0, self.card.band + 4) if self.rails else (self.pitch / 2, 0)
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
        roomy = self.height > self.width
        down = card.height * (0.44 if roomy else 0.14)
        up = max(
            card.height * (0.68 if roomy else 0.34), card.band + 4, card.large_band * self.large
        )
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
        step = max(card.band + 6, FINGER + 6)
        most = max((self.height - 2 * self.margin - card.height) // step + 1, 1)
        strips = -(-(len(cards) - hidden) // most)
        each = -(-(len(cards) - hidden) // strips)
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
        for name, cards in zip(self.piles, position, strict=True):
            if not (name == spread if spread else least < self.places[name][0] <= most):
                continue
            points = self.points(name, cards, spread=bool(spread)) or [self.places[name]]
            (left, top), (right, bottom) = points[0], points[-1]
            beside = not left - slack <= x < right + width + slack
            outside = beside or not top - 4 <= y < bottom + height + 8
            if outside and not spread:
                continue
            for depth in reversed(range(len(points))):
                left, upper = points[depth]
                if upper <= y < upper + height and left <= x < left + width:
                    return Spot(name, depth if cards else -1)
            if not outside:
                depth = sum(point[1] <= max(y, top) for point in points) - 1
                near = Spot(name, depth if cards else -1)
        return near

    def landing(self, name: str) -> Box:
        """Where a card may be dropped to reach a pile: for a column, anywhere below its head."""
        box = self.card_box(self.places[name])
        return box._replace(height=self.height) if self.piles[name].kind == "column" else box
