"""Cards and moves as signs, such as 5♠ → 6♥. A note shows each sign as a little card."""

import re
from collections.abc import Iterator

from engine.cards import RANKS, rank
from engine.errors import Reason
from engine.moves import Move
from engine.piles import Position
from engine.rules import Rules
from ui.kit.markup import Node, el
from ui.words import speech
from ui.words.catalogue import Signs
from ui.words.names import RANK_SIGNS
from ui.words.reasons import explain
from ui.words.spoken import Card

SUIT_SIGNS = dict(zip("CDHS", "♣♦♥♠", strict=True))
_SIGN = "(?:10|[2-9AJQK])[♣♦♥♠]"
# A line may break on either side of a picture, so a move and its punctuation are held together.
_UNBROKEN = f"([“„‘«「]?\xa0?{_SIGN}(?: [→+] (?:{_SIGN}|\\w+))?\xa0?[”“’»」]?[,.、，。]?)"  # noqa: RUF001
_SUITS = {sign: suit for suit, sign in SUIT_SIGNS.items()}


def sign(name: str) -> str:
    """`TH` is 10♥."""
    return RANK_SIGNS[RANKS.index(name[0]) + 1] + SUIT_SIGNS[name[1]]


def card_sign(rules: Rules, card: int) -> str:
    return RANK_SIGNS[rank(card)] + SUIT_SIGNS[rules.deck.suit(card)]


def reason_signs(reason: Reason) -> str:
    named = {
        key: str(names).split() for key, names in reason.values.items() if key.startswith("card")
    }
    cards = {key: Card.LIST.join(map(sign, names)) for key, names in named.items()}
    return explain(reason._replace(values=reason.values | cards))


def move_signs(rules: Rules, position: Position, move: Move) -> str:
    """Where two cards can look alike, each is named with its column."""
    if not move.target:
        return speech.move_words(rules, position, move)
    source, target = rules.pile(move.source), rules.pile(move.target)
    card = card_sign(rules, position[rules.index[move.source]][-move.size])
    under, place = position[rules.index[move.target]], speech.pile_name(target)
    if speech.is_pair(rules, move):
        return Signs.PAIR.format(card=card, other=card_sign(rules, under[-1]))
    if rules.deck.has_twins:
        card = Signs.IN_PILE.format(card=card, pile=speech.pile_name(source))
    if target.kind == "foundation":
        place = Signs.HOME
    elif under and rules.deck.has_twins:
        place = Signs.IN_PILE.format(card=card_sign(rules, under[-1]), pile=place)
    elif under and target.kind != "discard":
        place = card_sign(rules, under[-1])
    return Signs.MOVE.format(card=card, place=place)


def pictured(text: str) -> Iterator[Node | str]:
    """The text, with each card's sign as a picture that has a spoken name."""
    for i, part in enumerate(re.split(_UNBROKEN, text)):
        yield el("span", "unbroken", *_signs(part)) if i % 2 else part


def _signs(text: str) -> Iterator[Node | str]:
    for i, part in enumerate(re.split(f"({_SIGN})", text)):
        if i % 2 == 0:
            yield part
            continue
        figure, suit = part[:-1], _SUITS[part[-1]]
        name = Card.NAMES[RANK_SIGNS.index(figure) - 1].format(suit=Card.SUITS[suit])
        yield el(
            "span",
            "sign",
            figure,
            el("i", "", part[-1]),
            role="img",
            aria_label=name,
            data_suit=suit,
            translate="no",
        )
