"""A complete best-first search of Klondike. Running out of positions proves a loss."""

from collections import defaultdict
from typing import Any

from engine.games.klondike import Klondike
from engine.piles import Position
from engine.search.core import (
    MOST_POSITIONS,
    SLICE,
    Queues,
    Search,
    Solution,
    for_a_while,
    no_win,
)
from engine.search.klondike.choices import choices
from engine.search.klondike.hope import is_hopeless
from engine.search.klondike.line import real_moves
from engine.search.klondike.model import Deal, State, Step, Steps, bits, next_in_suit

# Most deals fall to a plain dive of this many positions, with no checks and a single queue.
DIVE = 120
# After that, the way that positions share out the turns changes this often, this many times.
SPELL, SPELLS = 1000, 20
# How a position is ranked. These steer the search and shorten its lines; they never prune.
FACE_DOWN, OVER_OWN_SUIT, IN_TALON, AT_HOME, PLACED, TAKE_BACK, TAP = 4, 2, 1, -1.6, 1.5, 6, 0.4
# The steps that led here, and the trail before them.
Trail = tuple[Steps, Any]
Ending = list[Step] | Solution


def search(rules: Klondike, position: Position) -> Search[Solution]:
    exploring = _explore(Deal(position, rules.draw))
    ending = yield from for_a_while(exploring, 4 * DIVE)
    if ending is None and rules.draw > 1:
        # Whatever wins Draw 3 would win Draw 1, whose losses are far quicker to prove.
        easier = yield from _explore(Deal(position, 1))
        if easier == no_win("unwinnable"):
            return no_win("unwinnable")
    if ending is None:
        ending = yield from exploring
    if isinstance(ending, Solution):
        return ending
    return Solution("winnable", real_moves(rules, position, ending))


def _explore(deal: Deal) -> Search[Ending]:
    met = _MetInDrawOne() if deal.draw == 1 else _MetInDrawThree(deal)
    burial, queues, found = _Burial(deal), Queues(), 0
    kind = _by_progress
    queues.push(0, (0, 0, deal.after(deal.start, ()), 0, ((), None)))
    for count, (_, _, state, spent, trail) in enumerate(queues, 1):
        up, dealt, home, talon, waste = state
        # With every card face up, only a Draw 3 talon can still hold the game up.
        if dealt & up == dealt and (deal.draw == 1 or not talon):
            return _all_steps(deal, trail)
        if count % SLICE == 0:
            yield SLICE
            if found > MOST_POSITIONS:
                return no_win("unknown")
        if count % SPELL == DIVE and count < SPELLS * SPELL:
            kind = (_by_progress, _by_columns)[count // SPELL % 2]
            queues.regroup(kind)
        if met.is_outdone(state) or (not 1 < count < DIVE and is_hopeless(deal, state)):
            continue
        for steps in choices(deal, state):
            child = deal.after(state, steps)
            if not met.add(child):
                continue
            found += 1
            cost, last, left = spent, abs(steps[-1]), child[3].bit_count()
            if last & home:
                cost += TAKE_BACK
            elif last & talon and deal.draw > 1:
                cost += TAP * deal.taps(talon, waste, last)
            order = cost + burial[child[1]] + IN_TALON * left + AT_HOME * child[2].bit_count()
            if count > DIVE:
                order += PLACED * (child[0] & ~child[1]).bit_count()
            entry = order, -found, child, cost, (steps, trail)
            queues.push(kind(entry) if count >= DIVE else 0, entry)
    return no_win("unwinnable")


def _by_progress(entry: tuple[Any, ...]) -> int:
    _, dealt, _, talon, _ = entry[2]
    return int(talon.bit_count() // 3 * 20 + dealt.bit_count() // 3)


def _by_columns(entry: tuple[Any, ...]) -> int:
    """Positions that have dug into the columns in the same way share a queue."""
    return int(entry[2][1] % 31)


class _MetInDrawOne:
    """Of two positions that differ only in the talon, the one with more in it can do all that
    the other can: it need only put the extra cards where the other has them.
    """

    def __init__(self) -> None:
        self._talons: dict[tuple[int, int], list[int]] = defaultdict(list)

    def add(self, state: State) -> bool:
        talon, others = state[3], self._talons[state[1:3]]
        for other in others:
            if talon & other == talon:
                return False
        others.append(talon)
        return True

    def is_outdone(self, state: State) -> bool:
        talon = state[3]
        return any(talon & other == talon != other for other in self._talons[state[1:3]])


class _MetInDrawThree:
    """The waste matters only for which talon card can be taken next. A position that offers no
    card beyond those that the same table has already offered leads nowhere new.
    """

    def __init__(self, deal: Deal) -> None:
        self._deal = deal
        self._offered: dict[tuple[int, int, int], int] = {}

    def add(self, state: State) -> bool:
        table = state[1:4]
        before = self._offered.get(table)
        self._offered[table] = now = (before or 0) | self._deal.within_reach(state[3], state[4])
        return now != before

    def is_outdone(self, state: State) -> bool:
        return False


class _Burial(dict[int, int]):
    """How badly a set of dealt cards lies."""

    def __init__(self, deal: Deal) -> None:
        self._costs = {}
        for card, below in deal.under.items():
            higher, cost = 0, FACE_DOWN if below else 0
            while suit := below:
                while suit := next_in_suit(suit):
                    higher |= suit
                below = deal.under[below]
            self._costs[card] = cost + OVER_OWN_SUIT if card & higher else cost

    def __missing__(self, dealt: int) -> int:
        cost = self[dealt] = sum([c for card, c in self._costs.items() if card & dealt])
        return cost


def _all_steps(deal: Deal, trail: Trail) -> list[Step]:
    chosen = []
    while trail:
        steps, trail = trail
        chosen.append(steps)
    state, log = deal.start, list[Step]()
    for steps in reversed(chosen):
        state = deal.after(state, steps, log)
    return log + list(bits(state[0] | state[3]))  # The rest go home, lowest first.
