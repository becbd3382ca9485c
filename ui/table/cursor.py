"""Where the arrow keys go: along a row of piles, up and down a column's cards, and between rows."""

from engine.cards import face_down_count
from engine.piles import Position
from engine.rules import Rules
from ui.table.layout import Layout, Spot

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
    in_column = rules.pile(spot.pile).kind == "column"
    names = sorted(layout.places, key=layout.places.__getitem__)
    row = [name for name in names if (rules.pile(name).kind == "column") == in_column]
    if way in ("Left", "Right"):
        return Spot(
            row[(row.index(spot.pile) + (1 if way == "Right" else -1)) % len(row)], TOP_CARD
        )
    if in_column:
        depth = max(spot.depth + (1 if way == "Down" else -1), 0)
        nearby = resting(rules, position, Spot(spot.pile, depth))
        if nearby != spot or way == "Down":
            return nearby
    elif way == "Up":
        return spot
    x = layout.places[spot.pile][0]
    others = (name for name in names if name not in row)
    return Spot(min(others, key=lambda name: abs(layout.places[name][0] - x)), TOP_CARD)
