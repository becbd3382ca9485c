"""An arrow on the table: dashed for the move that was played, and solid for a better one."""

from collections.abc import Iterator
from math import atan2, cos, sin

from engine.piles import Position
from engine.rules import Rules
from ui.kit.markup import Node, el
from ui.table.layout import Layout
from ui.table.marks import Pointing

BEND = 0.18  # Of an arrow's length.
HEAD, HEAD_SPREAD = 0.26, 0.5  # In card widths, and in radians.
Place = tuple[float, float]


def arrows(rules: Rules, layout: Layout, pointing: Pointing) -> Node | None:
    move, position = pointing.move or pointing.blamed, pointing.position
    if not (move and move.target):
        return None
    start = _place_of(rules, layout, position, move.source, move.size)
    end = _place_of(rules, layout, position, move.target, 1)
    drawn = _arrow(start, end, layout.card.width, "better" if pointing.move else "played")
    return el("svg", "arrows", *drawn, aria_hidden="true")


def _place_of(rules: Rules, layout: Layout, position: Position, pile: str, from_top: int) -> Place:
    """The middle of what shows of a card, clear of its rank where there is room."""
    points = layout.points(pile, position[rules.index[pile]])[-from_top:] or [layout.places[pile]]
    x, y = points[0]
    shown = next((top - y for _, top in points[1:] if top > y), layout.card.height)
    return x + layout.card.width / 2, y + shown * 0.7


def _arrow(start: Place, end: Place, card_width: int, kind: str) -> Iterator[Node]:
    (x, y), (to_x, to_y) = start, end
    via_x, via_y = (x + to_x) / 2 - (to_y - y) * BEND, (y + to_y) / 2 + (to_x - x) * BEND
    back, size = atan2(via_y - to_y, via_x - to_x), card_width * HEAD
    barbs = [
        f"{to_x + size * cos(angle):.0f} {to_y + size * sin(angle):.0f}"
        for angle in (back - HEAD_SPREAD, back + HEAD_SPREAD)
    ]
    shaft = f"M{x:.0f} {y:.0f}Q{via_x:.0f} {via_y:.0f} {to_x:.0f} {to_y:.0f}"
    head = f"M{barbs[0]}L{to_x:.0f} {to_y:.0f}L{barbs[1]}"
    yield el("path", "edge", d=shaft + head)
    yield el("path", f"{kind} shaft", d=shaft)
    yield el("path", kind, d=head)
