"""What Pyramid's estimate looks at, as a card of the first pass turns over."""

from engine.advice.weights import tables
from engine.cards import KING
from engine.games.pyramid.state import (
    APART,
    ON,
    ROWS,
    PyramidState,
    by_rank,
    each,
    pairings,
    without_kings,
)

_BURIED = bytes((0, 1, 2, 2, 3, 3, 3, 4, 4, 4, 4)) + bytes((5,)) * 17  # By the cards on it.
_TO_COME, _LEFT, _WASTE, _RANKS, _PAIRINGS, _CARD, _COMING, _TOP, FEATURES = tables(
    24, 4 * 29, 4 * 25, 5 * 5 * 5, 5 * 25, 6 * 5 * 4, 4 * 3 * 4 * 2, 4 * 7
)


def features(state: PyramidState) -> list[int]:
    _, ranks, waste, ahead, _, unseen = state
    spots, of_rank = without_kings(state.spots, ranks), by_rank(ranks)
    held = [spots & cards for cards in of_rank]
    outside = [waste.count(r) + unseen[r] for r in range(KING)]
    stage = len(ahead) // 6
    found = [
        _TO_COME + len(ahead),
        _LEFT + stage * 29 + spots.bit_count(),
        _WASTE + stage * 25 + len(waste) - waste.count(KING),
    ]
    for r in range(1, 7):
        low, high = held[r].bit_count(), held[KING - r].bit_count()
        pairs = max(low + outside[r], high + outside[KING - r])
        if not (ways := pairings(held[r], held[KING - r], pairs)):
            return []
        found.append(_RANKS + (pairs * 5 + max(low, high)) * 5 + min(low, high))
        found.append(_PAIRINGS + pairs * 25 + ways)
    for i in each(spots & ~of_rank[KING]):
        wanted, buried = KING - ranks[i], _BURIED[(spots & ON[i]).bit_count()]
        inside = min((held[wanted] & ~APART[i]).bit_count(), 3)
        found.append(_CARD + (buried * 5 + outside[wanted]) * 4 + inside)
        kind = (stage * 3 + buried // 2) * 4 + min(unseen[wanted], 3)
        found.append(_COMING + kind * 2 + (ROWS[i] < 3))
    # How soon the waste's top card could find a partner in the pyramid.
    takers = each(held[KING - waste[-1]]) if waste else []
    nearest = min((_BURIED[(spots & ON[i]).bit_count()] for i in takers), default=6)
    found.append(_TOP + stage * 7 + nearest)
    return found
