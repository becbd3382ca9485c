"""What a reader makes of a text, before it is held against the rules of a game."""

import re
from typing import NamedTuple

from engine.cards import FACE_DOWN, STANDARD, face_down, rank, uncovered
from engine.errors import PatienceError, excerpt
from engine.piles import Kind
from engine.rules import Rules

CARD = r"(10|[A2-9TJQK])([CDHS])"
UNKNOWN = r"<?(\?+|[?X][?XCDHS]|(10|[A2-9TJQK])\?|\*\*|##|\[\])>?|<>"
# The piles besides the columns, each bottom card first. A foundation is its cards from the ace up.
Others = dict[Kind, list[bytes]]


class Sketch(NamedTuple):
    """Its cards are those of the standard deck, so Spider's twins are still alike."""

    columns: list[bytes]
    others: Others
    in_rows: bool = False
    unsure: bool = False  # Its lines may be rows that have lost their spaces.


def card(word: str) -> int:
    hidden = word.startswith("<") and word.endswith(">")
    face = (word[1:-1] if hidden else word.removeprefix("+")).upper()
    match = re.fullmatch(CARD, face) or re.fullmatch(CARD, face[1:] + face[:1])
    if not match and re.fullmatch(UNKNOWN, word.upper()):
        raise PatienceError.because("card-unknown", text=excerpt(word))
    if not match:
        raise PatienceError.because("card-text", text=excerpt(word))
    named = STANDARD.card(match[1].replace("10", "T") + match[2])
    return named | FACE_DOWN if hidden else named


def face_up(cards: bytes) -> bytes:
    return bytes(card & ~FACE_DOWN for card in cards)


def up_to(top: int) -> bytes:
    """A foundation, from the ace."""
    return bytes(range(top - rank(top) + 1, top + 1))


def as_dealt(column: bytes) -> bytes:
    return uncovered(face_down(column))


def dealt_depths(rules: Rules) -> list[int]:
    deal = rules.deal(1)
    return [len(deal[i]) for i in rules.columns]


def deals_face_down(rules: Rules) -> bool:
    return bool(rules.of_kind("stock"))
