"""Why another plan was better, in Yukon. Each reason is a fact that is checked on the table."""

from collections.abc import Iterator
from typing import NamedTuple

from engine.cards import KING, STANDARD, alternates, face_down_count, rank
from engine.errors import Reason, because
from engine.games.yukon import Yukon
from engine.moves import Move
from engine.piles import Position
from engine.search.yukon_table import HOME

name = STANDARD.name


class _Play(NamedTuple):
    card: int  # The one that is lifted, with all that lies on it.
    home: bool
    onto: int  # The column card that it covers, or 0.
    covered: int  # How many face-down cards lay directly under it.
    after: Position


def explained(rules: Yukon, position: Position, move: Move, better: list[Move]) -> Reason:
    """The most telling reason: what the move spoilt, or else what the better plan gains."""
    [played], plan = _plays(rules, position, [move]), _plays(rules, position, better)
    last = plan[-1]
    if spoilt := next(_spoilt(played, plan), None):
        return spoilt
    if not last.covered:
        return because("wins-outright")
    if 0 < played.covered < last.covered:
        return because("turns-deeper", card=name(last.card), count=last.covered)
    if played.card == last.card:
        if last.onto and last.onto != played.onto:
            return because("other-place", card=name(last.card), card_parent=name(last.onto))
        if played.covered and plan[0].card != played.card:
            return because("turned-too-soon", card=name(last.card), card_first=name(plan[0].card))
    return because("turns-over", card=name(last.card))


def _plays(rules: Yukon, position: Position, moves: list[Move]) -> list[_Play]:
    plays = []
    for move in moves:
        source, target = position[rules.index[move.source]], position[rules.index[move.target]]
        home, down = rules.index[move.target] >= HOME, face_down_count(source)
        onto = target[-1] if target and not home else 0
        covered = down if down + move.size == len(source) else 0
        position = rules.after(position, move)
        plays.append(_Play(source[-move.size], home, onto, covered, position))
    return plays


def _spoilt(played: _Play, plan: list[_Play]) -> Iterator[Reason]:
    card = name(played.card)
    for play in plan:
        if play.card == played.card:
            continue
        if play.home:
            if play.card == played.onto and not _has_place(played.after, played.card):
                yield because("buried-card", card=card, card_buried=name(play.card))
        elif _has_place(played.after, play.card):
            continue
        elif played.home:
            if play.onto == played.card:
                yield because("home-too-soon", card=card, card_needy=name(play.card))
        elif play.onto == played.onto:
            if played.onto:
                parent, needy = name(played.onto), name(play.card)
                yield because("took-place", card=card, card_parent=parent, card_needy=needy)
            elif all(played.after[:HOME]):
                yield because("shut-out-king", card=card, card_king=name(play.card))


def _has_place(position: Position, card: int) -> bool:
    return any(
        card not in column and alternates(card, column[-1]) if column else rank(card) == KING
        for column in position[:HOME]
    )
