"""Made-up positions for pictures and tests. Unlike a board, one need not hold every card."""

from collections.abc import Mapping

from engine.cards import FACE_DOWN
from engine.piles import Position
from engine.rules import Rules


def arrange(rules: Rules, piles: Mapping[str, str]) -> Position:
    """`{"t1": "<5C> 4H"}`, bottom card first. Piles that are not named are empty."""
    unused = list(rules.deck.cards)

    def take(name: str) -> int:
        card = next(card for card in unused if rules.deck.name(card) == name.strip("<>"))
        unused.remove(card)
        return card | FACE_DOWN if "<" in name else card

    position = [b""] * len(rules.piles)
    for name, cards in piles.items():
        position[rules.index[name]] = bytes(map(take, cards.split()))
    return (*position, *rules.deal(1)[len(position) :])
