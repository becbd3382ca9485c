"""Pyramid's player: by estimates while stock cards are unseen, and by the solver from then on."""

from collections.abc import Iterator

from engine.advice.player import LOST, Way
from engine.advice.ranks import UNKNOWN, RankPlayer, turning_up
from engine.cards import KING, turned
from engine.errors import Reason, because
from engine.games.pyramid.blocks import blocking_spots, fewest_left, outside_of
from engine.games.pyramid.features import FEATURES, features
from engine.games.pyramid.state import NAMES, PyramidState, free, state_of
from engine.moves import TAP_STOCK, Move
from engine.piles import Position
from engine.shuffle import shuffled
from engine.work import Work

PLAYOUTS = 12
_POWER, _ODDS, _MOST_RAISED = 0.47, 4.7, 2.5


class PyramidPlayer(RankPlayer[PyramidState]):
    feature_count = FEATURES

    def state(self, seen: Position) -> PyramidState:
        return state_of(seen)

    def is_won(self, state: PyramidState) -> bool:
        return not state.spots

    def is_turning(self, state: PyramidState) -> bool:
        return state.ahead[:1] == bytes((UNKNOWN,))

    def ways(self, seen: Position, *, deep: bool = False) -> Work[list[Way]]:
        """The weights miss blocks that take several ranks, so those are looked for apart."""
        if _is_blocked(self.state(seen)):
            return [LOST]
        ways = yield from super().ways(seen, deep=deep)
        return [way for way in ways if not (way.turning and _is_blocked(way.turning))] or [LOST]

    def calibrated(self, mean: float, way: Way) -> float:
        """The weights allow for blocks that they cannot see, and those have been ruled out."""
        wins: float = _ODDS * mean**_POWER
        losses: float = (1 - mean) ** _POWER
        return min(wins / (wins + losses), _MOST_RAISED * mean)

    def obstacle(self, seen: Position) -> Reason | None:
        cards = [self.rules.deck.name(seen[i][0]) for i in blocking_spots(self.state(seen))]
        return because("blocks-itself", cards=" ".join(cards)) if cards else None

    def laid_open(self, state: PyramidState) -> Position | None:
        spots, ranks, waste, ahead, passes, _ = state
        if UNKNOWN in ahead:
            return None
        suits = [iter(range(r, 64, 16)) for r in range(KING + 1)]  # Any will do.
        field = (ranks[i : i + 1] if spots >> i & 1 else b"" for i in range(len(ranks)))
        *piles, stock, hand, waste = (
            bytes(next(suits[r]) for r in pile) for pile in (*field, ahead[1:], ahead[:1], waste)
        )
        return (*piles, turned(stock), hand, waste, b"", bytes((passes,)))

    def second_opinion(self, way: Way) -> Work[float]:
        """It plays the game out. The stock's order matters so little that a few tries will do."""
        if way.turning is None:
            return way.chance
        unseen, total = bytes(r for r, n in enumerate(way.turning.unseen) for _ in range(n)), 0.0
        for seed in range(PLAYOUTS):
            reached = way
            for r in shuffled(unseen, seed):
                if reached.turning is not None:
                    state = next(t for _, t in self.outcomes(reached.turning) if t.ahead[0] == r)
                    reached = (yield from self.ranked(state, 0, self.effort))[0]
            total += reached.chance
        return total / PLAYOUTS

    def steps(self, state: PyramidState) -> Iterator[tuple[Move, PyramidState]]:
        spots, ranks, waste, ahead, passes, unseen = state
        hand, top, open_spots = ahead[0], waste[-1] if waste else UNKNOWN, free(spots)

        def leaving(spots: int, waste: bytes, ahead: bytes) -> PyramidState:
            return PyramidState(spots, ranks, waste, ahead, passes, unseen)

        for i in open_spots:
            if ranks[i] == KING:
                yield Move(NAMES[i], "d"), leaving(spots ^ 1 << i, waste, ahead)
                return
        if top == KING:
            yield Move("w", "d"), leaving(spots, waste[:-1], ahead)
            return
        for i in open_spots:
            wanted, rest = KING - ranks[i], spots ^ 1 << i
            for j in open_spots:
                if j > i and ranks[j] == wanted:
                    yield Move(NAMES[i], NAMES[j]), leaving(rest ^ 1 << j, waste, ahead)
            if top == wanted:
                yield Move("w", NAMES[i]), leaving(rest, waste[:-1], ahead)
            if hand == wanted:
                yield Move("h", NAMES[i]), leaving(rest, waste, ahead[1:])
        if hand == KING:
            yield Move("h", "d"), leaving(spots, waste, ahead[1:])
            return
        if hand + top == KING:
            yield Move("h", "w"), leaving(spots, waste[:-1], ahead[1:])
        yield TAP_STOCK, leaving(spots, waste + ahead[:1], ahead[1:])

    def outcomes(self, state: PyramidState) -> Iterator[tuple[int, PyramidState]]:
        spots, ranks, waste, ahead, passes, _ = state
        for count, r, unseen in turning_up(state.unseen):
            yield count, PyramidState(spots, ranks, waste, bytes((r,)) + ahead[1:], passes, unseen)

    def features(self, state: PyramidState) -> list[int]:
        return features(state)


def _is_blocked(state: PyramidState) -> bool:
    return bool(fewest_left(state.spots, state.ranks, outside_of(state)))
