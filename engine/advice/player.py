"""A player who plans as far as the next unknown card, and estimates the rest.

The planning is here. A subclass says what a state is, how one leads to another, and its features.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterable, Sequence
from functools import cached_property
from heapq import heappop, heappush
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from engine.advice.principles import Principle
from engine.advice.weights import Features, Weights, chance_of
from engine.errors import Reason
from engine.moves import Move
from engine.piles import Position
from engine.search.core import Search, Solution, for_a_while, unwound
from engine.work import Work, finished, portion

S = TypeVar("S", bound=Hashable)
UNDECIDED = 0.3  # A guess, for a position with no secrets that the solver cannot settle.
_PAUSE = 8  # Positions between yields.


class Effort(NamedTuple):
    """How many positions to play on from; and how many, while no way has been found."""

    usual: int
    if_stuck: int


class Way(NamedTuple):
    """A line to an unknown card, or to the win."""

    chance: float
    steps: Sequence[Any] = ()
    turning: Any = None  # The state as that card turns over. None if no luck is left.
    is_guess: bool = False  # The chance comes from neither the weights nor a finished search.


LOST = Way(0.0)


class Player(ABC, Generic[S]):
    feature_count: ClassVar[int]
    effort, glance = Effort(50, 3000), Effort(12, 200)  # For Hint, and past an unknown card.
    depth = 0  # How many unknown cards Hint looks past.
    shortlist = 3  # How many ways it does that for.
    move_cost = 0.05  # What a move takes off a way's odds, so that a plan has none to spare.

    def __init__(
        self,
        rules: Any,
        weights: Weights | None,
        solver: Callable[[Position], Search[Solution]],
        principles: Sequence[Principle],
    ) -> None:
        self.principles = principles
        self.rules, self.weights, self._solver = rules, weights or Weights(1, 1, ()), solver
        self._known: dict[tuple[S, int, Effort], list[Way]] = {}

    @abstractmethod
    def state(self, seen: Position) -> S: ...

    @abstractmethod
    def is_turning(self, state: S) -> bool: ...

    @abstractmethod
    def outcomes(self, turning: S) -> Iterable[tuple[int, S]]:
        """The states that it could turn out to be, and in how many ways."""

    @abstractmethod
    def features(self, turning: S) -> Features:
        """None of them, if it is seen to be lost."""

    def steps(self, state: S) -> Iterable[tuple[Any, S]]:
        """The moves worth trying, and where each leads."""
        raise NotImplementedError

    def is_won(self, state: S) -> bool:
        return False

    def key(self, state: S) -> Hashable:
        return state

    def disorder(self, state: S) -> float:
        return 0

    def is_stuck(self, state: S) -> bool:
        """True only if no unknown card can be reached."""
        return False

    def laid_open(self, state: S) -> Position | None:
        """The position, if it holds no secret and the solver is to take over."""
        return None

    def prior(self, turning: S) -> float:
        """What is added to the odds that the weights give."""
        return 0

    def calibrated(self, mean: float, way: Way) -> float:
        """A mean of estimates just past a way's card, put right if it runs astray."""
        return mean

    # All that Hint and the review ask of a player.

    def ways(self, seen: Position, *, deep: bool = False) -> Work[list[Way]]:
        """The best few, best first. There is always one."""
        return self.ranked(self.state(seen), self.depth + deep, self.effort)

    def line(self, seen: Position, way: Way) -> Work[list[Move]]:
        yield 1
        return list(way.steps)

    @cached_property
    def judge(self) -> "Player[Any]":
        """The player whose chances a review goes by."""
        return self

    def obstacle(self, seen: Position) -> Reason | None:
        """Cards in view that no play can get past."""
        return None

    def second_opinion(self, way: Way) -> Work[float]:
        """The slower look, before a mistake is named.

        A card that has been turned already gets the longer search after it, because most of what
        might have been done first can still be done then.
        """
        effort = self.glance if way.steps and not self.depth else self.effort
        return (yield from self._looked_past(way, self.depth + 1, effort)).chance

    # Planning.

    def ranked(self, state: S, depth: int, effort: Effort) -> Work[list[Way]]:
        if (state, depth, effort) in self._known:
            return self._known[state, depth, effort]
        if depth:
            plain, ways = (yield from portion(self.ranked(state, 0, effort), 0, 0.1)), []
            for i, way in enumerate(plain):
                done = 0.1 + 0.9 * i / len(plain)
                look = self._looked_past(way, depth, effort if self.depth else self.glance)
                ways.append((yield from portion(look, done, done)))
            ways.sort(key=lambda way: (-way.chance, self.move_cost * len(way.steps)))
        elif position := self.laid_open(state):
            won = self.rules.won(position)
            ways = [
                Way(1.0)
                if won
                else (yield from self.solved(self._solver(position), effort.if_stuck))
            ]
        else:
            ways = (yield from self.candidates(state, effort))[: self.shortlist] or [LOST]
        self._known[state, depth, effort] = ways
        return ways

    def odds(self, turning: S) -> float:
        features = self.features(turning)
        return self.weights.odds(features) + self.prior(turning) if features else -99

    def candidates(self, start: S, effort: Effort) -> Work[list[Way]]:
        """The ways that a search finds, best first."""
        if self.is_turning(start):
            return [Way(chance_of(self.odds(start)), (), start)]
        met, ends, examined = {self.key(start)}, list[tuple[float, float, Any, S]](), 0
        queue: list[tuple[float, int, int, S, Any]] = [(0, 0, 0, start, None)]
        while queue and examined < (effort.usual if ends else effort.if_stuck):
            if examined % _PAUSE == 0:
                yield examined / (examined + effort.usual)
            examined += 1
            _, _, length, state, path = heappop(queue)
            if self.is_won(state):
                return [Way(1.0, unwound(path))]
            if not ends and self.is_stuck(state):
                continue
            for step, reached in self.steps(state):
                if (key := self.key(reached)) in met:
                    continue
                met.add(key)
                if self.is_turning(reached):
                    odds = self.odds(reached)
                    ends.append((self.move_cost * length - odds, odds, (step, path), reached))
                else:
                    cost = length + self.disorder(reached)
                    heappush(queue, (cost, len(met), length + 1, reached, (step, path)))
        ends.sort(key=lambda end: end[0])
        best = ends[: self.shortlist]
        return [Way(chance_of(odds), unwound(path), end) for _, odds, path, end in best]

    def solved(self, search: Search[Solution], nodes: int) -> Work[Way]:
        examined = 0
        while examined < nodes:
            yield examined / nodes
            if found := finished(for_a_while(search, 3 * _PAUSE)):
                if found.verdict == "unknown":
                    break
                return Way(float(found.verdict == "winnable"), found.moves)
            examined += 3 * _PAUSE
        return Way(UNDECIDED, is_guess=True)

    def _looked_past(self, way: Way, depth: int, effort: Effort) -> Work[Way]:
        """With the mean, over the cards that could turn up, of the best chance after each."""
        if way.turning is None or not way.chance:
            return way
        total, cards = 0.0, 0
        for count, state in self.outcomes(way.turning):
            after = yield from portion(self.ranked(state, depth - 1, effort), 0, 0)
            total, cards = total + count * after[0].chance, cards + count
        mean = total / cards  # From further down, it is of chances that are calibrated already.
        return way._replace(chance=round(self.calibrated(mean, way) if depth == 1 else mean, 9))
