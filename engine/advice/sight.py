"""A game as the player can know it. It is all that advice is ever handed."""

from collections.abc import Iterable

from engine.cards import FACE_DOWN, HIDDEN, turned
from engine.piles import Position
from engine.rules import Rules


def as_seen(rules: Rules, positions: Iterable[Position]) -> list[Position]:
    """Each with its face-down cards `HIDDEN`, but for those that have been seen in the waste."""
    shown = bytearray(range(FACE_DOWN)) + bytes((HIDDEN,)) * FACE_DOWN
    seen: list[Position] = []
    returning, count = rules.of_kind("waste", "hand"), len(rules.piles)
    for position in positions:
        for i in returning:
            for card in position[i][-rules.piles[i].fan if seen else 0 :]:
                shown[card | FACE_DOWN] = card | FACE_DOWN
        seen.append((*(cards.translate(shown) for cards in position[:count]), *position[count:]))
    return seen


def is_turning(rules: Rules, seen: Position) -> bool:
    """Whether a `HIDDEN` card has been turned over, and is yet to be looked at."""
    return 0 in b"".join(rules.cards(seen))


def unseen_cards(rules: Rules, seen: Position) -> bytes:
    cards = b"".join(rules.cards(seen))
    return rules.deck.cards.translate(None, cards + turned(cards))


def supposing(seen: Position, blank: int, cards: Iterable[int]) -> Position:
    """With cards in the place of each `blank`: `HIDDEN`, or 0 for one that has been turned."""
    supply = iter(cards)
    return tuple(
        bytes(next(supply) | blank if card == blank else card for card in pile)
        if blank in pile
        else pile
        for pile in seen
    )
