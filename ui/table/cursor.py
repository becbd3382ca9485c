"""Where the arrow keys go: along a row of piles, up and down a column's cards, and between rows."""

from engine.cards import face_down_count
from engine.piles import FIELD, Pile, Position
from engine.rules import Rules
from ui.table.geometry import Point, Spot
from ui.table.layout import Layout

TOP_CARD = 999


def resting(rules: Rules, position: Position, spot: Spot) -> Spot:
    """The nearest place that the cursor can be: a face-up card, the stock, or an empty pile."""
    pile, cards = rules.pile(spot.pile), position[rules.index[spot.pile]]
    if not cards or pile.kind == "stock":
        return Spot(pile.name)
    last = len(cards) - 1
    if pile.kind != "column" or spot.depth < 0:
        return Spot(pile.name, last)
    return Spot(pile.name, max(face_down_count(cards), min(spot.depth, last)))


def moved(rules: Rules, position: Position, layout: Layout, spot: Spot, way: str) -> Spot:
    """`way` is "Left", "Right", "Up" or "Down"."""
    pile, places = rules.pile(spot.pile), layout.places
    # One pile stands for each place, and a spot that has been cleared is no longer one.
    seen: dict[Point, Pile] = {}
    for other, cards in zip(rules.piles, position, strict=False):
        if cards or (other.kind != "spot" and places[other.name] not in seen):
            seen[places[other.name]] = other
    seen[places[pile.name]] = pile
    piles = [seen[place] for place in sorted(seen)]
    step = 1 if way in ("Right", "Down") else -1
    if way in ("Left", "Right"):
        row = [p for p in piles if _row(p) == _row(pile)]
        return Spot(row[(row.index(pile) + step) % len(row)].name, TOP_CARD)
    if pile.kind == "column":
        nearby = resting(rules, position, Spot(pile.name, max(spot.depth + step, 0)))
        if nearby != spot:
            return nearby

    def distance(other: Pile) -> tuple[int, int]:
        return abs(_row(other) - _row(pile)), abs(places[other.name][0] - places[pile.name][0])

    beyond = [p for p in piles if (_row(p) - _row(pile)) * step > 0]
    return Spot(min(beyond, key=distance).name, TOP_CARD) if beyond else spot


def _row(pile: Pile) -> int:
    """The piles outside the field are one row above it, wherever they are drawn."""
    return pile.row if pile.kind in FIELD else -1
