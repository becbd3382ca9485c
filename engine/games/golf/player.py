"""Golf, as its player sees it."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from engine.advice.player import Way
from engine.advice.ranks import RANKS, UNKNOWN, RankPlayer, ranks_of, turning_up, unseen_in
from engine.advice.weights import tables
from engine.cards import rank
from engine.games.golf.search import COLUMNS
from engine.moves import TAP_STOCK, Move
from engine.piles import Position

_PLAYS = [Move(f"t{i + 1}", "w") for i in range(COLUMNS)]
_EDGE = (0, 0, 1, 2, 3, 3, 3, 3, 3, 3, 3, 2, 1, 0)  # By rank: how far from an ace or a king.
_STAGE = (0, 0, 0, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 3, 3, 3, 3)  # By the draws that are left.
_DRAWS, _LEFT, _HEIGHT, _CARD, _NEED, _DRAW, _OPEN, _OUTS, _COUNT = tables(
    17, 4 * 36, 17 * 6, 4 * 80, 2 * 4 * 4 * 7 * 5, 4 * 4 * 3 * 5, 4 * 2 * 3 * 5, 4 * 9
)
# The odds are raised to a power and then multiplied. These are fitted to Hint's own games.
_POWER, _POWER_AT_THE_END, _ODDS = 0.86, 1.95, 1.26


class GolfState(NamedTuple):
    columns: tuple[bytes, ...]  # Ranks.
    top: int
    stock: int
    unseen: bytes


class GolfPlayer(RankPlayer[GolfState]):
    feature_count = _COUNT

    def state(self, seen: Position) -> GolfState:
        *columns, stock, waste = seen
        return GolfState(
            tuple(map(ranks_of, columns)), rank(waste[-1]), len(stock), unseen_in(seen)
        )

    def is_won(self, state: GolfState) -> bool:
        return not any(state.columns)

    def is_turning(self, state: GolfState) -> bool:
        return state.top == UNKNOWN

    def steps(self, state: GolfState) -> Iterator[tuple[Move, GolfState]]:
        columns, top, stock, unseen = state
        for i, column in enumerate(columns):
            if column and abs(column[-1] - top) == 1:
                left = (*columns[:i], column[:-1], *columns[i + 1 :])
                yield _PLAYS[i], GolfState(left, column[-1], stock, unseen)
        if stock:
            yield TAP_STOCK, GolfState(columns, UNKNOWN, stock - 1, unseen)

    def outcomes(self, state: GolfState) -> Iterator[tuple[int, GolfState]]:
        for count, top, unseen in turning_up(state.unseen):
            yield count, GolfState(state.columns, top, state.stock, unseen)

    def calibrated(self, mean: float, way: Way) -> float:
        """The weights are too timid near the end, and were fitted to a weaker player than Hint."""
        power = _POWER + _POWER_AT_THE_END / (way.turning.stock + 1)
        wins: float = _ODDS * mean**power
        losses: float = (1 - mean) ** power
        return wins / (wins + losses)

    def features(self, state: GolfState) -> list[int]:
        columns, _, stock, unseen = state
        draws, cards = stock + 1, b"".join(columns)
        held = [*map(cards.count, range(15))]
        if _lacks_neighbours(held, unseen):
            return []
        stage, free, outs = _STAGE[draws], [0] * 15, 0
        found = [_DRAWS + draws, _LEFT + stage * 36 + len(cards)]
        for column in columns:
            if column:
                free[column[-1]] += 1
                found += _column_features(column, draws)
        for r in RANKS:
            beside, coming = held[r - 1] + held[r + 1], min(unseen[r - 1] + unseen[r + 1], 4)
            sides = (free[r - 1] > 0) + (free[r + 1] > 0)
            if held[r]:
                need = ((stage > 1) * 4 + _EDGE[r]) * 4 + held[r] - 1
                found.append(_NEED + (need * 7 + min(beside, 6)) * 5 + coming)
            if free[r]:
                found.append(_OPEN + ((stage * 2 + (free[r] > 1)) * 3 + sides) * 5 + coming)
            if unseen[r]:
                found.append(_DRAW + ((stage * 4 + unseen[r] - 1) * 3 + sides) * 5 + min(beside, 4))
                outs += unseen[r] if sides else 0
        found.append(_OUTS + stage * 9 + min(8 * outs // draws, 8))
        return found


def _lacks_neighbours(held: list[int], unseen: bytes) -> bool:
    """Each card in the columns has to follow a neighbour, and no two can follow the same one."""
    spare = [a + b for a, b in zip(held, unseen, strict=True)]
    for r in RANKS:
        if (short := held[r] - spare[r - 1]) > 0:
            spare[r + 1] -= short
            if spare[r + 1] < 0:
                return True
    return False


@lru_cache(maxsize=1024)
def _column_features(column: bytes, draws: int) -> list[int]:
    """Its height, and for each card its depth, its rank and how near it is to the one on it."""
    found, above = [_HEIGHT + draws * 6 + len(column)], column[-1]
    for depth, r in enumerate(reversed(column)):
        kind = (depth * 4 + _EDGE[r]) * 4 + min(abs(r - above), 3)
        found.append(_CARD + _STAGE[draws] * 80 + kind)
        above = r
    return found
