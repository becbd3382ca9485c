"""What a move spoilt for a better plan, in Klondike and Yukon. It is checked on the table."""

from collections.abc import Iterator
from typing import NamedTuple

from engine.cards import KING, STANDARD, alternates, face_down_count, rank
from engine.errors import Reason, because
from engine.moves import Move
from engine.piles import Position
from engine.rules import Rules

name = STANDARD.name


class Play(NamedTuple):
    """A move of cards."""

    card: int  # The one that is lifted, with all that lies on it.
    from_talon: bool
    home: bool
    onto: int  # The column card that it covers, or 0.
    covered: int  # How many face-down cards lay directly under it.
    after: Position


def plays(rules: Rules, position: Position, moves: list[Move]) -> Iterator[Play]:
    """Taps on the stock are made, but left out."""
    for move in moves:
        before, position = position, rules.after(position, move)
        if move.target:
            source, target = before[rules.index[move.source]], before[rules.index[move.target]]
            home, down = rules.pile(move.target).kind == "foundation", face_down_count(source)
            onto = target[-1] if target and not home else 0
            covered = down if down + move.size == len(source) else 0
            yield Play(source[-move.size], move.source == "w", home, onto, covered, position)


def has_place(position: Position, card: int) -> bool:
    return any(
        card not in column and alternates(card, column[-1]) if column else rank(card) == KING
        for column in position[:7]
    )


def spoilt(played: Play, plan: list[Play]) -> Iterator[Reason]:
    card = name(played.card)
    for play in plan:
        if play.card == played.card:
            continue
        if play.home:
            if play.card == played.onto and not has_place(played.after, played.card):
                yield because("buried-card", card=card, card_buried=name(play.card))
        elif has_place(played.after, play.card):
            continue
        elif played.home:
            if play.onto == played.card:
                yield because("home-too-soon", card=card, card_needy=name(play.card))
        elif play.onto == played.onto:
            if played.onto:
                parent, needy = name(played.onto), name(play.card)
                yield because("took-place", card=card, card_parent=parent, card_needy=needy)
            else:
                yield because("shut-out-king", card=card, card_king=name(play.card))
