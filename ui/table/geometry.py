"""Points, boxes and the size of a card."""

from typing import NamedTuple

Point = tuple[int, int]
# The rank's font size, as shares of the card's width.
LARGEST_RANK, SMALLEST_RANK = 0.56, 0.3
BAND = 0.9  # Of the rank's size. The style sheet gives a card this line height.
LARGE_BAND = 0.64  # Of the card's width.
THINNEST_SLIVER, SLIVERS_A_WIDTH, FAN_PADDING = 4, 16, 4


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
        return round(self.rank * BAND)

    @property
    def fan_drop(self) -> int:
        """How much shows of a card that is fanned downwards."""
        return self.band + FAN_PADDING

    @property
    def large_band(self) -> int:
        """The same for large print, which falls back to the usual size where that is lacking."""
        return round(self.width * LARGE_BAND)

    @property
    def sliver(self) -> int:
        """The least that shows of a face-down card."""
        return max(THINNEST_SLIVER, self.width // SLIVERS_A_WIDTH)


def card_size(width: int, shape: float, wanted_rank: int) -> CardSize:
    """`shape` is its height over its width."""
    rank = min(width * LARGEST_RANK, max(wanted_rank, width * SMALLEST_RANK))
    return CardSize(width, round(width * shape), round(rank))
