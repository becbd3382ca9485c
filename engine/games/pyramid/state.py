"""Pyramid, as its player sees it. A set of spots is a whole number, with a bit for each."""

from functools import lru_cache
from itertools import permutations
from typing import NamedTuple

from engine.advice.ranks import ranks_of, unseen_in
from engine.cards import KING
from engine.clearing import PairRules
from engine.games.pyramid import PYRAMID
from engine.piles import Position

_RULES = PairRules("", PYRAMID)
NAMES = [_RULES.piles[i].name for i in _RULES.field]
ROWS = [int(_RULES.piles[i].row) for i in _RULES.field]


def _lying_on(spot: int) -> int:
    on_it = 0
    for cover in _RULES.covers[spot]:
        on_it |= 1 << cover | _lying_on(cover)
    return on_it


ON = [_lying_on(i) for i in _RULES.field]  # The spots that have to be cleared before each.
# Two cards can never pair if one has to go before the other.
APART = [ON[i] | sum(1 << j for j in _RULES.field if ON[j] >> i & 1) for i in _RULES.field]


class PyramidState(NamedTuple):
    spots: int  # Those that hold a card.
    ranks: bytes  # By spot.
    waste: bytes  # Ranks, top last.
    ahead: bytes  # The hand's rank, then the stock's in the order that they come.
    passes: int  # How many more times the waste may be turned back.
    unseen: bytes


def state_of(seen: Position) -> PyramidState:
    *field, stock, hand, waste, _ = seen[:-1]
    spots = sum(1 << i for i, cards in enumerate(field) if cards)
    ranks = ranks_of(b"".join(cards or b"\0" for cards in field))
    ahead, passes = ranks_of(hand + stock[::-1]), seen[-1][0]
    return PyramidState(spots, ranks, ranks_of(waste), ahead, passes, unseen_in(seen[:-1]))


@lru_cache(maxsize=2048)
def free(spots: int) -> list[int]:
    return [i for i, on_it in enumerate(ON) if spots >> i & 1 and not spots & on_it]


@lru_cache(maxsize=2048)
def each(spots: int) -> list[int]:
    return [i for i in _RULES.field if spots >> i & 1]


@lru_cache(maxsize=8)
def by_rank(ranks: bytes) -> list[int]:
    return [sum(1 << i for i, held in enumerate(ranks) if held == r) for r in range(KING + 1)]


def without_kings(spots: int, ranks: bytes) -> int:
    """Taking a free king never does harm."""
    while kings := [i for i in free(spots) if ranks[i] == KING]:
        spots ^= 1 << kings[0]
    return spots


@lru_cache(maxsize=2048)
def pairings(low: int, high: int, pairs: int) -> int:
    """In how many ways two ranks can pair off, with these of their cards in the pyramid."""
    barred = [APART[i] for i in each(low)]
    partners = [1 << i for i in each(high)] + [0] * (pairs - high.bit_count())
    return sum(
        not any(apart & partner for apart, partner in zip(barred, order, strict=False))
        for order in permutations(partners)
    )
