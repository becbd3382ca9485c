"""A player who plans as far as the next card that turns over, and estimates the rest."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from typing import ClassVar, Generic, NamedTuple, TypeVar

from engine.advice.clearing.weights import chance_of
from engine.moves import Move
from engine.piles import Position
from engine.work import Work, portion

T = TypeVar("T")  # A table: what the player knows of a position.
SHORTLIST = 3  # How many ways get the deeper look.
MOST_TABLES = 200  # Tables that are played on from, in the search for ways.
_ESTIMATES_A_PAUSE = 16


class Way(NamedTuple, Generic[T]):
    chance: float
    moves: tuple[Move, ...]
    turning: T | None = None  # The table as its card turns over. None if no luck is left in it.
    is_guess: bool = False  # The chance comes from neither the weights nor a finished search.


class Player(ABC, Generic[T]):
    """It remembers the tables that it has weighed, so one is made for each question."""

    feature_count: ClassVar[int]

    def __init__(self, weights: Sequence[int]) -> None:
        self.weights = weights
        self._ways: dict[tuple[T, int], list[Way[T]]] = {}

    @abstractmethod
    def table(self, seen: Position) -> T: ...

    @abstractmethod
    def is_won(self, table: T) -> bool: ...

    @abstractmethod
    def is_turning(self, table: T) -> bool:
        """Whether a card has been turned over, and has yet to be looked at."""

    @abstractmethod
    def steps(self, table: T) -> Iterator[tuple[Move, T]]:
        """The moves worth trying, and where each leads."""

    @abstractmethod
    def turned(self, table: T) -> Iterator[tuple[int, T]]:
        """The table with each rank that its turning card could be, and in how many ways."""

    @abstractmethod
    def features(self, table: T) -> list[int]:
        """The weights that describe a turning table. None of them, if it is seen to be lost."""

    def calibrated(self, chance: float, turning: T) -> float:
        """A mean of estimates just past the card that is turning, put right if it runs astray."""
        return chance

    def best(self, seen: Position, *, deep: bool = False) -> Work[Way[T]]:
        """Hint's way, which looks past one turned card. `deep` looks past two."""
        return (yield from self.ways(self.table(seen), 2 if deep else 1))[0]

    def second_opinion(self, way: Way[T]) -> Work[float]:
        """A slower estimate of a way's chance, for checking a mistake before it is named."""
        return (yield from self._looked_past(way, 2)).chance

    def ways(self, table: T, depth: int) -> Work[list[Way[T]]]:
        """The best few, best first, looking past `depth` turned cards. There is always one."""
        if (table, depth) not in self._ways:
            if depth:
                ways = yield from self._reconsidered(table, depth)
            else:
                ways = yield from self.candidates(table)
            self._ways[table, depth] = sorted(ways, key=_merit, reverse=True)[:SHORTLIST]
        return self._ways[table, depth]

    def candidates(self, table: T) -> Work[list[Way[T]]]:
        """Every way to a turned card or to the end of the game, breadth first."""
        lines: dict[T, tuple[Move, ...]] = {table: ()}
        queue, ways, played_on = [table], list[Way[T]](), 0
        for here in queue:
            line = lines[here]
            if self.is_won(here):
                return [Way(1.0, line)]
            if self.is_turning(here):
                if len(ways) % _ESTIMATES_A_PAUSE == 0:
                    yield 0
                ways.append(self._estimated(here, line))
                continue
            played_on += 1
            steps = list(self.steps(here)) if played_on <= MOST_TABLES else []
            if not steps:
                ways.append(Way(0.0, line))
            for move, reached in steps:
                if reached not in lines:
                    lines[reached] = (*line, move)
                    queue.append(reached)
        return ways

    def _estimated(self, table: T, line: tuple[Move, ...]) -> Way[T]:
        features = self.features(table)
        return Way(chance_of(self.weights, features), line, table) if features else Way(0.0, line)

    def _reconsidered(self, table: T, depth: int) -> Work[list[Way[T]]]:
        plain, ways = (yield from portion(self.ways(table, 0), 0, 0)), []
        for i, way in enumerate(plain):
            done = i / len(plain)
            ways.append((yield from portion(self._looked_past(way, depth), done, done)))
        return ways

    def _looked_past(self, way: Way[T], depth: int) -> Work[Way[T]]:
        """With the mean, over the cards that could turn up, of the best chance after each."""
        if way.turning is None:
            return way
        total, cards = 0.0, 0
        for count, turned in self.turned(way.turning):
            after = yield from self.ways(turned, depth - 1)
            total, cards = total + count * after[0].chance, cards + count
        mean = total / cards  # From further down, it is of chances that are calibrated already.
        return way._replace(chance=self.calibrated(mean, way.turning) if depth == 1 else mean)


def _merit(way: Way[T]) -> tuple[float, int]:
    """Of ways that are as good, the one that plays the most cards."""
    return round(way.chance, 9), len(way.moves)
