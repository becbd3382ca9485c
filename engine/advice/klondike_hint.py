"""Klondike's hint: a fixed order of preference.

It cannot loop. Every move that it picks is one of these: a step that no hint takes back (a card
goes home, turns over or leaves the stock, or a column empties); a tap on the shortest way to
such a step; or a shift that makes such a step possible at once.
"""

from collections.abc import Iterator
from enum import IntEnum, auto

from engine.advice.building import BuildingAdvice
from engine.cards import KING, alternates, face_down_count, rank, turned
from engine.games.klondike import STOCK, WASTE, Klondike
from engine.moves import TAP_STOCK, Move
from engine.piles import Position


class Aim(IntEnum):
    """What a move is for, best first."""

    SAFE_HOME = auto()
    TURN_CARD = auto()
    MAKE_PLACE = auto()
    CLEAR_COLUMN = auto()
    SAFE_HOME_FROM_STOCK = auto()
    USE_STOCK = auto()
    HOME = auto()
    FREE_CARD = auto()


# The aim, then tie-breakers (lowest first), then the move.
Choice = tuple[Aim, int, int, Move]
Advice = BuildingAdvice[Klondike]


def preferred_move(advice: Advice, seen: Position) -> Move | None:
    choices = [*_column_choices(advice, seen), *_stock_choices(advice, seen)]
    return min(choices)[-1] if choices else None


def _column_choices(advice: Advice, seen: Position) -> Iterator[Choice]:
    rules = advice.rules
    for source in rules.columns:
        cards = seen[source]
        hidden = face_down_count(cards)
        for move in rules.moves_from(seen, source):
            left = len(cards) - move.size
            going_home = rules.pile(move.target).kind == "foundation"
            if going_home and advice.is_safe(seen, cards[-1]):
                yield Aim.SAFE_HOME, rank(cards[-1]), 0, move
            elif hidden and left == hidden:
                yield Aim.TURN_CARD, -hidden, going_home, move
            elif going_home:
                yield Aim.HOME, rank(cards[-1]), 0, move
            elif left == 0:
                if rank(cards[0]) != KING and _king_waits(rules, seen):
                    yield Aim.CLEAR_COLUMN, 0, 0, move
            elif rules.home(rules.after(seen, move), source):
                yield Aim.FREE_CARD, 0, 0, move


def _king_waits(rules: Klondike, seen: Position) -> bool:
    if not all(seen[i] for i in rules.columns):
        return False
    waiting = seen[STOCK] + seen[WASTE] + bytes(head for head, _ in _blocking_runs(rules, seen))
    return any(rank(card) == KING for card in waiting)


def _blocking_runs(rules: Klondike, seen: Position) -> Iterator[tuple[int, int]]:
    """The head of each run that lies on face-down cards, and how many it lies on."""
    for i in rules.columns:
        if hidden := face_down_count(seen[i]):
            yield seen[i][hidden], hidden


def _stock_plays(rules: Klondike, seen: Position) -> Iterator[tuple[int, Position, Move]]:
    """Every move of a stock card: the taps that reach it, the position then, and the move."""
    met: set[Position] = set()
    while seen not in met:
        for move in rules.moves_from(seen, WASTE):
            yield len(met), seen, move
        met.add(seen)
        seen = rules.after(seen, TAP_STOCK)


def _stock_choices(advice: Advice, seen: Position) -> Iterator[Choice]:
    rules = advice.rules
    talon = seen[WASTE] + turned(seen[STOCK])
    runs = list(_blocking_runs(rules, seen))
    for taps, reached, move in _stock_plays(rules, seen):
        card = reached[WASTE][-1]
        first = TAP_STOCK if taps else move
        if rules.pile(move.target).kind == "foundation":
            safe = advice.is_safe(seen, card)
            yield Aim.SAFE_HOME_FROM_STOCK if safe else Aim.HOME, rank(card), taps, first
            continue
        # Taking a late card leaves the packets of three before it as they were.
        lateness = len(reached[WASTE]) if rules.draw > 1 else 0
        yield Aim.USE_STOCK, -lateness, taps, first
        for head, _ in runs:
            if _bridges(card, head, talon):
                yield Aim.MAKE_PLACE, rank(card) - rank(head), taps, first


def _bridges(card: int, head: int, talon: bytes) -> bool:
    """Whether stock cards could be built down from `card` until `head` fits on them."""
    if rank(card) <= rank(head) + 1:
        return alternates(head, card)
    return any(alternates(child, card) and _bridges(child, head, talon) for child in talon)
