"""The waste, the hand and the stock as one row of ranks, in the order that they are turned.

Kings are left out, since each can go as soon as it shows. Taps are not searched: every card that
they can reach is offered at its first chance, because a player who is early can always tap on.

Nor is a pair of hand and waste searched for its own sake. All it can do is uncover a card in the
waste, and two cards that lie together there were hand and waste when the upper one was tapped. So
the choice is put off: a card in the waste is within reach if all that lies on it cancels in pairs.
"""

from collections.abc import Iterator
from typing import NamedTuple

from engine.cards import KING, rank
from engine.clearing import PairRules
from engine.piles import Position


class Talon(NamedTuple):
    ranks: bytes
    passes: int  # How many more times the waste may be turned back.
    waste: int  # How many of the cards are in the waste.
    settled: int  # How many of those were there before the search, and have missed each other.


def cards_of(rules: PairRules, position: Position) -> bytes:
    cards = position[rules.waste] + position[rules.hand] + position[rules.stock][::-1]
    return bytes(card for card in cards if rank(card) != KING)


def talon_of(rules: PairRules, position: Position) -> Talon:
    waste = sum(rank(card) != KING for card in position[rules.waste])
    return Talon(
        bytes(map(rank, cards_of(rules, position))), rules.passes_left(position), waste, waste
    )


def takings(talon: Talon, wanted: int) -> Iterator[tuple[int, Talon]]:
    """Each way to take a card of one rank: its index, and what is left.

    The cards that had to cancel are the ones just after it.
    """
    ranks, passes, waste, settled = talon
    at = ranks.find(wanted)
    while at >= 0:
        rest = ranks[:at] + ranks[at + 1 :]
        if at >= waste - 1:
            yield at, Talon(rest, passes, at, min(settled, at))
        else:
            if end := _uncovering(talon, at):
                yield at, Talon(ranks[:at] + ranks[end:], passes, at, min(settled, at))
            if passes:
                yield at, Talon(rest, passes - 1, at, 0)
        at = ranks.find(wanted, at + 1)


def _uncovering(talon: Talon, at: int) -> int:
    """Where the shortest stretch ends that uncovers a card of the waste by cancelling, or 0.

    A longer one only adds pairs that can still cancel later.
    """
    ranks, _, waste, settled = talon
    first = max(settled, at + 1)
    lying = list(ranks[at + 1 : first])
    for end, card in enumerate(ranks[first:], first + 1):
        if lying and lying[-1] + card == KING:
            lying.pop()
            if not lying and end >= waste:
                return end
        else:
            lying.append(card)
    return 0
