"""Cards in rows, as they look on the screen."""

from engine.formats.boards import alignment
from engine.formats.boards.lines import Line


def read(rows: list[Line], count: int, ruler: Line | None) -> list[bytes] | None:
    """The columns, or None if the rows do not line up."""
    places = alignment.places(rows, count, ruler) if rows else []
    if places is None:
        return None
    columns = [b""] * count
    for row, indexes in zip(rows, places, strict=True):
        for index, card in zip(indexes, row.cards(), strict=True):
            columns[index] += bytes((card,))
    return columns


def dealt_round(cards: bytes, count: int) -> list[bytes]:
    return [cards[i::count] for i in range(count)]


def row_lengths(depths: list[int]) -> list[int]:
    return [sum(depth > row for depth in depths) for row in range(max(depths))]
