"""TriPeaks, as its player sees it. A set of spots is a whole number, with a bit for each."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from engine.advice.ranks import RANKS, UNKNOWN, RankPlayer, ranks_of, turning_up, unseen_in
from engine.advice.weights import tables
from engine.cards import KING, rank
from engine.clearing import ChainRules
from engine.games.tripeaks import TRIPEAKS
from engine.moves import TAP_STOCK, Move
from engine.piles import Position

_RULES = ChainRules("", TRIPEAKS)
_PLAYS = [Move(_RULES.piles[i].name, "w") for i in _RULES.field]
_COVERS = [sum(1 << cover for cover in covers) for covers in _RULES.covers]
_BESIDE = [(), *(((r - 2) % KING + 1, r % KING + 1) for r in RANKS)]
_STAGE = bytes((0, 0, 0, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 3, 3)) + bytes((4,)) * 9  # By draws left.
_MOST_RUNS = 8  # Of those that could go on from a turning state, the longest are weighed.
_DRAWS, _LEFT, _MARGIN, _SPOT, _FREE, _RANK, _OUTS, _NEXT, _RUN, _CLOSE, _COUNT = tables(
    24, 5 * 29, 52, 24 * 12, 5 * 9 * 4, 5 * 3 * 3 * 7, 5 * 9, 5 * 4 * 8, 5 * 5 * 3, 5 * 8
)


class PeaksState(NamedTuple):
    spots: int  # Those that hold a card.
    ranks: bytes  # By spot.
    top: int
    stock: int
    unseen: bytes


class TriPeaksPlayer(RankPlayer[PeaksState]):
    feature_count = _COUNT

    def state(self, seen: Position) -> PeaksState:
        *field, stock, waste = seen
        spots = sum(1 << i for i, cards in enumerate(field) if cards)
        ranks = ranks_of(b"".join(cards or b"\0" for cards in field))
        return PeaksState(spots, ranks, rank(waste[-1]), len(stock), unseen_in(seen))

    def is_won(self, state: PeaksState) -> bool:
        return not state.spots

    def is_turning(self, state: PeaksState) -> bool:
        return state.top == UNKNOWN or UNKNOWN in [state.ranks[i] for i in _free(state.spots)]

    def steps(self, state: PeaksState) -> Iterator[tuple[Move, PeaksState]]:
        spots, ranks, top, stock, unseen = state
        for i in _free(spots):
            if ranks[i] in _BESIDE[top]:
                yield _PLAYS[i], PeaksState(spots ^ 1 << i, ranks, ranks[i], stock, unseen)
        if stock:
            yield TAP_STOCK, PeaksState(spots, ranks, UNKNOWN, stock - 1, unseen)

    def outcomes(self, state: PeaksState) -> Iterator[tuple[int, PeaksState]]:
        """Where two cards turn at once, this is the first. The table is then still turning."""
        spots, ranks, top, stock, _ = state
        i = next((i for i in _free(spots) if ranks[i] == UNKNOWN), None)
        for count, r, unseen in turning_up(state.unseen):
            if i is None:
                yield count, PeaksState(spots, ranks, r, stock, unseen)
            else:
                shown = ranks[:i] + bytes((r,)) + ranks[i + 1 :]
                yield count, PeaksState(spots, shown, top, stock, unseen)

    def features(self, state: PeaksState) -> list[int]:
        """A run need not stop for the card that turns, so the table is judged where it ends."""
        ends = [_features(state, spots, top) for spots, top in _run_ends(state)]
        if len(ends) == 1:
            return ends[0]
        return max(ends, key=self.weights.odds)


@lru_cache(maxsize=1024)
def _free(spots: int) -> list[int]:
    return [i for i, covers in enumerate(_COVERS) if spots >> i & 1 and not spots & covers]


def _run_ends(state: PeaksState) -> list[tuple[int, int]]:
    """The spots and the top card after each run of face-up cards that can go no further."""
    ranks, queue, ends = state.ranks, [(state.spots, state.top)], []
    met = set(queue)
    for spots, top in queue:
        onward = [(spots ^ 1 << i, ranks[i]) for i in _free(spots) if ranks[i] in _BESIDE[top]]
        if not onward:
            ends.append((spots, top))
        queue += [step for step in onward if step not in met]
        met.update(onward)
    return ends[-_MOST_RUNS:]


@lru_cache(maxsize=1024)
def _shape(spots: int) -> tuple[list[int], list[int]]:
    """Each card's row and covers; and what each free card covers, alone and with another."""
    kinds, holds = [], [0] * len(_COVERS)
    for i, covers in enumerate(_RULES.covers):
        if spots >> i & 1:
            on_it = [cover for cover in covers if spots >> cover & 1]
            kinds.append(int(_RULES.piles[i].row) * 3 + len(on_it))
            for cover in on_it:
                holds[cover] += 3 if len(on_it) == 1 else 1
    return kinds, holds


def _features(state: PeaksState, spots: int, top: int) -> list[int]:
    ranks, unseen = state.ranks, state.unseen
    draws, left, pool = state.stock + (top == UNKNOWN), spots.bit_count(), sum(unseen)
    stage, (kinds, holds), up = _STAGE[draws], _shape(spots), [0] * (KING + 1)
    found = [_DRAWS + draws, _LEFT + stage * 29 + left, _MARGIN + left - draws + 23]
    found += [_SPOT + draws * 12 + kind for kind in kinds]
    for i in _free(spots):
        up[r := ranks[i]] += 1
        if r != UNKNOWN:
            below, above = _BESIDE[r]
            coming = min((unseen[below] + unseen[above] + 1) // 2, 3)
            found.append(_FREE + (stage * 9 + holds[i]) * 4 + coming)
    outs = close = 0
    for r in RANKS:
        below, above = _BESIDE[r]
        sides = (up[below] > 0) + (up[above] > 0)
        outs += unseen[r] if sides else 0
        close += unseen[r] * unseen[above]
        if up[r]:
            kind = (stage * 3 + min(up[r], 3) - 1) * 3 + sides
            found.append(_RANK + kind * 7 + min(unseen[below] + unseen[above], 6))
    fitting = min(24 * sum([unseen[r] for r in _BESIDE[top]]) // pool, 7)
    run = min(state.spots.bit_count() - left, 4)
    return [
        *found,
        _OUTS + stage * 9 + 8 * outs // pool,
        _NEXT + (stage * 4 + min(up[UNKNOWN], 3)) * 8 + fitting,
        _RUN + (stage * 5 + run) * 3 + min(up[UNKNOWN], 2),
        _CLOSE + stage * 8 + min(60 * close // pool**2, 7),
    ]
