"""An estimate of the chance of winning at Yukon, just before a card that has turned over is seen.

It is a logistic function of a few counts. Each count has one weight for the opening and one for
the end of the game, and those are mixed by how many cards are still unknown.
"""

import math
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import pairwise
from operator import mul
from typing import NamedTuple

from engine.cards import ACE, HIDDEN, KING, STANDARD, face_down_count, rank
from engine.search.yukon_table import CHILDREN, GAP, HOME, PARENTS, Table, loosened

UNKNOWN_AT_FIRST = 21
UNIT = 10_000  # Weights are whole numbers of this many to 1, so that every device ranks alike.
Weights = Sequence[int]
_IN_SIGHT = frozenset(STANDARD.cards)


class _Column(NamedTuple):
    """Counts that add up over the columns."""

    unknown_squared: int
    covered: int  # Columns with a face-down card.
    empty: int
    face_up: int
    loose: int  # Cards that lie where they do not fit.
    loose_on_unknown: int  # The same, in columns with a face-down card.
    loose_kings: int
    unknown_under_a_king: int
    above_own_suit: int  # Cards that lie above a lower one of their suit.
    above_a_child: int  # Cards that lie above one that might have gone on them.
    above_an_ace: int


class _Whole(NamedTuple):
    """Counts for the whole table. What could move or be uncovered is as `loosened` says.

    A head lies on a face-down card. A card's keys are the unknown cards that would free it.
    """

    always: int
    nearly_done: int
    free_heads: int
    unknown_under_free_heads: int
    no_free_head: int
    one_free_head: int
    keyless_heads: int
    unknown_under_keyless_heads: int
    heads_with_one_key: int
    keys: int
    stuck: int  # Loose cards that could not move.
    keyless: int  # Those of them that no unknown card would free.
    contested: int  # Places that two loose cards both count on.
    gap_in_reach: int
    unknown_with_a_place: int  # Unknown cards that a last card would take.
    unknown_with_a_place_in_reach: int
    parents_gone: int  # Over the cards that must still move, how many of their parents are home.
    home_in_reach: int


COUNTS = _Column._fields + _Whole._fields


def unknown_cards(table: Table) -> list[int]:
    """The cards that are neither home nor in sight."""
    due, showing = table[HOME], b"".join(table[:HOME])
    return [card for card in STANDARD.cards if card >= due[card >> 4] and card not in showing]


def inputs(table: Table, unknown: frozenset[int]) -> list[int]:
    """What the weights multiply."""
    columns = map(sum, zip(*map(_counted, table[:HOME]), strict=True))
    counts = [*columns, *_whole(table, unknown)]
    early, late = len(unknown), UNKNOWN_AT_FIRST - len(unknown)
    return [count * early for count in counts] + [count * late for count in counts]


def score(table: Table, unknown: frozenset[int], weights: Weights) -> int:
    """The logarithm of the odds, in `UNIT`s."""
    total: int = sum(map(mul, inputs(table, unknown), weights))
    return total // UNKNOWN_AT_FIRST


def chance_of(score: int) -> float:
    # It is rounded, because the last digit of `exp` differs between devices.
    return round(1 / (1 + math.exp(min(-score / UNIT, 50))), 6)


@lru_cache(maxsize=4096)
def _counted(column: bytes) -> _Column:
    showing = column.lstrip(bytes((HIDDEN, 0)))
    unknown = len(column) - len(showing)
    loose = kings = own_suit = child = ace = 0
    under = 0 if unknown else GAP
    for depth, card in enumerate(showing):
        if card not in CHILDREN[under]:
            loose += 1
            kings += rank(card) == KING
        below = showing[:depth]
        own_suit += any(card & ~0x0F < other < card for other in below)
        child += any(other in below for other in CHILDREN[card])
        ace += any(rank(other) == ACE for other in below)
        under = card
    covered = face_down_count(column) > 0
    return _Column(
        unknown_squared=unknown * unknown,
        covered=covered,
        empty=not column,
        face_up=len(showing),
        loose=loose,
        loose_on_unknown=loose * covered,
        loose_kings=kings,
        unknown_under_a_king=unknown if showing and rank(showing[0]) == KING else 0,
        above_own_suit=own_suit,
        above_a_child=child,
        above_an_ace=ace,
    )


def _whole(table: Table, unknown: frozenset[int]) -> _Whole:
    bare, stuck = loosened(table)
    columns, due = table[:HOME], table[HOME]
    cards = b"".join(bytes((GAP,)) + column for column in columns)
    loose = [c for under, c in pairwise(cards) if c in _IN_SIGHT and under not in PARENTS[c]]
    covering = {under: card for card, under in stuck.items()}
    keys = {card: _keys(card, covering, unknown) for card in loose if card in stuck}
    heads = {c[down]: down for c in columns if (down := c.count(HIDDEN)) and c[down]}
    free = [down for head, down in heads.items() if head not in keys]
    head_keys = [(keys[head], down) for head, down in heads.items() if head in keys]
    keyless = [down for found, down in head_keys if not found]
    wanted = [PARENTS[card] for card in loose if card not in stuck and rank(card) < KING]
    home = {card for first in due for card in range(first & ~0x0F | ACE, first)}
    home_in_reach = 0
    for card in due:
        while card in bare:
            card, home_in_reach = card + 1, home_in_reach + 1
    return _Whole(
        always=1,
        nearly_done=max(7 - len(unknown), 0),
        free_heads=len(free),
        unknown_under_free_heads=sum(free),
        no_free_head=not free,
        one_free_head=len(free) == 1,
        keyless_heads=len(keyless),
        unknown_under_keyless_heads=sum(keyless),
        heads_with_one_key=sum(len(found) == 1 for found, _ in head_keys),
        keys=len({key for found, _ in head_keys for key in found}),
        stuck=len(keys),
        keyless=sum(not found for found in keys.values()),
        contested=sum(wanted.count(pair) > 1 and not bare.issuperset(pair) for pair in set(wanted)),
        gap_in_reach=GAP in bare,
        unknown_with_a_place=len(unknown & _taken_by(c[-1] if c else GAP for c in columns)),
        unknown_with_a_place_in_reach=len(unknown & _taken_by(bare).union(due)),
        parents_gone=sum(parent in home for c in (*loose, *unknown) for parent in PARENTS[c]),
        home_in_reach=home_in_reach,
    )


def _taken_by(parents: Iterable[int]) -> set[int]:
    return {child for parent in parents for child in CHILDREN[parent]}


def _keys(card: int, covering: dict[int, int], unknown: frozenset[int]) -> list[int]:
    """The unknown cards that it could go on, or that could take a card off one that it could."""
    keys, blocked = [], [card]
    for each in blocked:  # It grows on the way.
        for parent in PARENTS[each]:
            if parent in unknown:
                if parent not in keys:
                    keys.append(parent)
            elif parent in covering and parent != GAP and covering[parent] not in blocked:
                blocked.append(covering[parent])
    return keys
