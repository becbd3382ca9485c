"""Pyramids that cannot be cleared even with every other card always at hand."""

from functools import lru_cache

from engine.cards import KING
from engine.games.pyramid.state import PyramidState, by_rank, each, free

LOW_RANKS = range(1, 7)


def outside_of(state: PyramidState) -> bytes:
    """By rank, the cards that are neither in the pyramid nor gone."""
    return bytes(
        state.waste.count(r) + state.ahead.count(r) + state.unseen[r] if r else 0
        for r in range(KING)
    )


@lru_cache(maxsize=4096)
def fewest_left(spots: int, ranks: bytes, outside: bytes) -> int:
    """The spots that the best play leaves."""
    of_rank, going = by_rank(ranks), 1
    while going:  # A card that has a partner to spare goes at once.
        going = 0
        for i in free(spots):
            r = ranks[i]
            if r == KING or outside[KING - r] >= (spots & of_rank[r]).bit_count():
                going |= 1 << i
        spots ^= going
    best, open_spots = spots, free(spots)
    for i in open_spots:
        wanted, rest = KING - ranks[i], spots ^ 1 << i
        onward = [(rest ^ 1 << j, outside) for j in open_spots if j > i and ranks[j] == wanted]
        if outside[wanted]:
            fewer = outside[:wanted] + bytes((outside[wanted] - 1,)) + outside[wanted + 1 :]
            onward.append((rest, fewer))
        for left, others in onward:
            best = min(best, fewest_left(left, ranks, others), key=int.bit_count)
            if not best:
                return 0
    return best


def blocking_spots(state: PyramidState) -> list[int]:
    """Those of as few ranks as block each other, were all other cards to go freely."""
    spots, ranks, outside = state.spots, state.ranks, outside_of(state)
    if not fewest_left(spots, ranks, outside):
        return []
    for low in LOW_RANKS:
        eased = bytes(KING if r in (low, KING - low) else r for r in ranks)
        ranks = eased if fewest_left(spots, eased, outside) else ranks
    return [i for i in each(fewest_left(spots, ranks, outside)) if ranks[i] != KING]
