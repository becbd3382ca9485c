"""The one form that Patience writes: labelled piles, then a column a line."""

from engine.cards import RANKS, SUITS, turned
from engine.piles import Kind, Position
from engine.rules import Rules


def written(rules: Rules, position: Position, *, led: bool) -> str:
    """`led` puts a colon before every column."""

    def piles(kind: Kind) -> list[bytes]:
        return [position[i] for i in rules.of_kind(kind)]

    def names(cards: bytes) -> str:
        return " ".join(map(rules.deck.name, cards))

    lines = []
    if any(piles("foundation")):
        lines.append("Foundations: " + _foundations(rules, piles("foundation")))
    if any(piles("cell")):
        lines.append("Freecells: " + " ".join(names(cell) or "-" for cell in piles("cell")))
    if any(piles("stock")):
        lines.append("Talon: " + names(turned(piles("stock")[0])))
    if any(piles("waste")):
        lines.append("Waste: " + names(piles("waste")[0]))
    lines += [": " * led + names(cards) if cards else ":" for cards in piles("column")]
    return "\n".join(lines) + "\n"


def _foundations(rules: Rules, homes: list[bytes]) -> str:
    if rules.deck.has_twins:
        return " ".join(f"{rules.deck.suit(home[0])}-K" for home in homes if home)
    heights = dict(zip(SUITS, map(len, homes), strict=True))
    return " ".join(f"{suit}-{('0' + RANKS)[heights[suit]]}" for suit in "HCDS")
