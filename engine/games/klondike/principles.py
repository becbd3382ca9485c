"""Klondike's principles of the stock."""

from engine.advice.building import heads
from engine.advice.principles import Choice, Principle
from engine.cards import HIDDEN, rank, turned
from engine.errors import Reason, because
from engine.games.klondike.model import STOCK, WASTE
from engine.piles import Position
from engine.tableau import GAP
from engine.taps import safe_moves


def _talon(position: Position) -> bytes:
    return position[WASTE] + turned(position[STOCK])


def _reach(played: Choice, position: Position) -> set[int]:
    """The cards, of those seen, that draws alone can bring to the top."""
    talon, drawn, draw = _talon(position), len(position[WASTE]), played.rules.draw
    this_pass = talon[drawn - 1 :: draw] if drawn else b""
    return {*this_pass, *talon[draw - 1 :: draw], *talon[-1:]} - {0}


def _leads_to(played: Choice, card: int, position: Position) -> int:
    """A card that hides others and could come to lie on this one, with stock cards between."""
    children, blocked = played.rules.children[card], heads(played, position)
    direct = (child for child in children if child in blocked)
    onward = (_leads_to(played, child, position) for child in children if child in _talon(position))
    return next(filter(None, (*direct, *onward)), 0)


def _has_a_use(played: Choice, card: int, position: Position) -> bool:
    """It has a place, or would make one, or is nearly due home."""
    rules = played.rules
    lasts = (position[i][-1] if position[i] else GAP for i in rules.columns)
    fits = any(card in rules.children[last] for last in lasts)
    soon = rank(card) <= len(position[rules.homes[card >> 4]]) + 2
    return fits or soon or bool(_leads_to(played, card, position))


def _look_first(played: Choice) -> Reason | None:
    unseen = played.seen[STOCK].count(HIDDEN)
    if played.goal and unseen and played.move not in safe_moves(played.rules, played.seen).values():
        return because("stock-unseen", card=played.name(played.card), count=unseen)
    return None


def _with_a_purpose(played: Choice) -> Reason | None:
    after = played.reached
    if (played.origin, played.goal) != ("waste", "column") or _leads_to(played, played.card, after):
        return None
    gained = _reach(played, after) - _reach(played, played.seen)
    if any(_has_a_use(played, card, after) for card in gained):
        return None
    return because("no-purpose", card=played.name(played.card))


def _mind_the_threes(played: Choice) -> Reason | None:
    lost = _reach(played, played.seen) - _reach(played, played.reached) - {played.card}
    for card in sorted(lost, key=lambda card: (rank(card), card)) if played.goal else ():
        if _has_a_use(played, card, played.seen):
            return because(
                "shifted-stock", card=played.name(played.card), card_lost=played.name(card)
            )
    return None


def _take_it_now(played: Choice) -> Reason | None:
    for other in () if played.goal else played.others():
        if other.origin == "waste" and other.card not in _reach(played, played.reached):
            return because("drew-past", card_other=played.name(other.card))
    return None


PRINCIPLES = (
    Principle("look-first", _look_first),
    Principle("with-a-purpose", _with_a_purpose),
    Principle("mind-the-threes", _mind_the_threes),
    Principle("take-it-now", _take_it_now),
)
