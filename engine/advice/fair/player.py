"""Finding the ways to turn one more card over, and estimating the chance of winning after each."""

from itertools import pairwise
from math import exp
from typing import NamedTuple

from engine.advice.fair.features import Features
from engine.advice.fair.table import Table
from engine.advice.fair.weights import UNIT, trained
from engine.search.klondike.choices import choices
from engine.search.klondike.model import State, Step, Steps, bits
from engine.work import Work, portion


class Effort(NamedTuple):
    """How many positions a search expands; and how many at most, while it has found nothing."""

    usual: int
    most: int


HINT, GLANCE = Effort(100, 3000), Effort(25, 300)
SHORTLIST = 6  # How many candidates are worth a deeper look.
_SLICE = 24  # Positions met between yields.
Path = tuple[Steps, ...]


class Candidate(NamedTuple):
    """A way to turn a card over or, with nothing face down, to win."""

    chance: float
    state: State
    path: Path


class Player:
    """The player at one table. It remembers its estimates, so nearby searches cost little."""

    def __init__(self, table: Table) -> None:
        self.table = table
        self._features, self._weights = Features(table), trained(table.draw)
        self._chances: dict[State, float] = {}
        self._deeper: dict[State, float] = {}

    def chance(self, state: State) -> float:
        """The estimate for a state in which a card is about to turn over."""
        if state not in self._chances:
            weights = self._weights
            total = sum([weights[i] for i in self._features.of(state)])
            self._chances[state] = 1 / (1 + exp(-total / UNIT))
        return self._chances[state]

    def candidates(self, start: State, effort: Effort = HINT) -> Work[list[Candidate]]:
        """Best first. The search is breadth first, so of equals the shortest leads."""
        table = self.table
        start = table.after(start, ())
        if not table.covering:
            return (yield from self._finishing(start, effort))
        if table.lifted(start):
            return [Candidate(self.chance(start), start, ())]
        found: list[Candidate] = []
        queue: list[tuple[State, Path]] = [(start, ())]
        met, tried = {start}, 0
        for expanded, (state, path) in enumerate(queue):
            if expanded >= (effort.usual if found else effort.most):
                break
            if len(found) >= 2 * effort.usual:
                break
            for steps in choices(table, state):
                if (tried := tried + 1) % _SLICE == 0:
                    yield expanded / (expanded + effort.usual)
                child = table.after(state, steps)
                if child in met:
                    continue
                met.add(child)
                if table.lifted(child):
                    found.append(Candidate(self.chance(child), child, (*path, steps)))
                else:
                    queue.append((child, (*path, steps)))
        return _best_first(found)

    def deeper(self, candidate: Candidate) -> Work[float]:
        """A better estimate, from looking one turned card further."""
        state = candidate.state
        if not self.table.covering:
            return candidate.chance
        if state not in self._deeper:
            mean = yield from self.after_turning(state, GLANCE)
            self._deeper[state] = 0.25 * candidate.chance + 0.75 * mean
        return self._deeper[state]

    def after_turning(self, state: State, effort: Effort) -> Work[float]:
        """The best estimate once the card has turned, as a mean over every card it could be."""
        total, count = 0.0, self.table.hidden.bit_count()
        for i, card in enumerate(bits(self.table.hidden)):
            yield i / count
            table = self.table.turning_up(state, card)
            search = Player(table).candidates(table.start, effort)
            total += best_chance((yield from portion(search, i / count, (i + 1) / count)))
        return total / count

    def reconsidered(self, shortlist: list[Candidate]) -> Work[list[Candidate]]:
        """The same candidates with their deeper estimates, best first."""
        found, count = [], len(shortlist)
        for i, candidate in enumerate(shortlist):
            chance = yield from portion(self.deeper(candidate), i / count, (i + 1) / count)
            found.append(candidate._replace(chance=chance))
        return _best_first(found)

    def steps(self, start: State, candidate: Candidate) -> list[Step]:
        """Every step of a candidate, up to the one that turns a card over or wins."""
        table, log = self.table, list[Step]()
        state = start
        for steps in ((), *candidate.path):
            state = table.after(state, steps, log)
        log = _direct(log, home=start[2])
        if lifted := table.lifted(state):
            return log[: [abs(step) for step in log].index(lifted) + 1]
        return log + list(bits(state[0] | state[3]))  # The rest go home, lowest first.

    def _finishing(self, start: State, effort: Effort) -> Work[list[Candidate]]:
        """With every card face up, only a Draw 3 talon can still hold the game up."""
        table, met = self.table, {start}
        stack: list[tuple[State, Path]] = [(start, ())]
        for expanded in range(effort.most):
            if not stack:
                break
            state, path = stack.pop()
            if table.draw == 1 or not state[3]:
                return [Candidate(1.0, state, path)]
            if expanded % _SLICE == 0:
                yield expanded / (expanded + effort.usual)
            children = [(table.after(state, steps), steps) for steps in choices(table, state)]
            for child, steps in sorted(children, key=lambda pair: -_left_to_do(pair[0])):
                if child not in met:
                    met.add(child)
                    stack.append((child, (*path, steps)))
        return []


def best_chance(candidates: list[Candidate]) -> float:
    return candidates[0].chance if candidates else 0.0


def _direct(steps: list[Step], home: int) -> list[Step]:
    """The steps, without placing a card only to send it straight home."""
    direct = []
    for step, then in pairwise([*steps, 0]):
        card = abs(step)
        if step > 0 and not card & home:
            direct.append(step)
            home |= card
        elif step < 0 and then != card:
            direct.append(step)
            home &= ~card
    return direct


def _best_first(candidates: list[Candidate]) -> list[Candidate]:
    return sorted(candidates, key=lambda candidate: -candidate.chance)


def _left_to_do(state: State) -> int:
    return 2 * state[3].bit_count() - state[2].bit_count()
