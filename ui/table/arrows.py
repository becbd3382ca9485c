"""Arrows on the table: a dashed one for the move that was played, and solid ones for a plan."""

from collections.abc import Iterator
from math import atan2, cos, hypot, sin

from engine.cards import FACE_DOWN
from engine.moves import Move
from engine.piles import Position
from engine.rules import Rules
from ui.kit.markup import Node, el
from ui.table.layout import Layout
from ui.table.marks import Pointing

MOST_ARROWS = 4
BEND = 0.18  # Of an arrow's length. The two kinds bend apart, so that neither hides the other.
HEAD, HEAD_SPREAD = 0.26, 0.5  # In card widths, and in radians.
Place = tuple[float, float]


def arrows(rules: Rules, layout: Layout, pointing: Pointing) -> Node:
    position = pointing.position
    drawn: list[Node] = []
    if pointing.blamed and pointing.blamed.target:
        ends = _ends(rules, layout, position, position, pointing.blamed)
        drawn += _arrow(*ends, layout.card.width, "played", "✕")
    steps, then = [], position
    for move in pointing.plan:
        if move.target:
            steps.append(_ends(rules, layout, position, then, move))
        then = rules.after(then, move)
    for number, ends in enumerate(steps[:MOST_ARROWS], 1):
        drawn += _arrow(*ends, layout.card.width, "better", str(number))
    drawn.sort(key=lambda node: node.tag != "path")  # No arrow runs over a label.
    return el("svg", "arrows", *drawn, aria_hidden="true")


def _ends(
    rules: Rules, layout: Layout, now: Position, then: Position, move: Move
) -> tuple[Place, Place]:
    """From where the card lies now, to where the card that it will go on lies now."""
    card, under = then[rules.index[move.source]][-move.size], then[rules.index[move.target]]
    start = _place_of(rules, layout, now, card)
    kind = rules.pile(move.target).kind
    # Every card of a chain goes to the waste, wherever the one before it lies now.
    chained = kind == "waste" and not rules.removes_pairs
    if under and not chained and kind not in ("foundation", "discard"):
        return start, _place_of(rules, layout, now, under[-1])
    x, y = layout.places[move.target]
    return start, (x + layout.card.width / 2, y + layout.card.height / 2)


def _place_of(rules: Rules, layout: Layout, position: Position, card: int) -> Place:
    """The middle of what shows of a card, clear of its rank where there is room."""
    for pile, cards in zip(rules.piles, position, strict=False):
        for depth, other in enumerate(cards):
            if other | FACE_DOWN == card | FACE_DOWN:
                points = layout.points(pile.name, cards)
                x, y = points[depth]
                covered_at = next((top for _, top in points[depth + 1 :] if top > y), None)
                shown = covered_at - y if covered_at else layout.card.height
                return x + layout.card.width / 2, y + shown * 0.7
    raise AssertionError("Every card is somewhere.")


def _arrow(start: Place, end: Place, card_width: int, kind: str, label: str) -> Iterator[Node]:
    (x, y), (to_x, to_y) = start, end
    if hypot(to_x - x, to_y - y) < card_width / 2:
        return  # Both cards are still in the stock.
    bend = BEND if kind == "better" else -BEND
    via_x, via_y = (x + to_x) / 2 - (to_y - y) * bend, (y + to_y) / 2 + (to_x - x) * bend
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
    yield el("circle", kind, cx=f"{x:.0f}", cy=f"{y:.0f}", r="8")
    yield el("text", "", label, x=f"{x:.0f}", y=f"{y:.0f}")
