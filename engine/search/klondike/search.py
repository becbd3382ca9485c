"""A complete best-first search of Klondike. Running out of positions proves a loss."""

from collections import defaultdict
from typing import Any

from engine.games.klondike import STOCK, WASTE, Klondike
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
from engine.search.klondike.hope import Hope, is_hopeless, second_twins, under_their_twins
from engine.search.klondike.line import real_moves
from engine.search.klondike.model import Deal, EasedDeal, State, Step, Steps, bits, next_in_suit

# Most deals fall to a plain dive of this many positions, with no checks and a single queue.
DIVE = 120
# After that, the way that positions share out the turns changes this often, this many times.
SPELL, SPELLS = 1000, 20
# A search that gets this far stops to work out which twins come second.
STUBBORN = 400
# Draw 3 takes turns with its eased games. Theirs go by how many talon cards they keep in order.
TURN, EASED_TURNS = 200, {0: 800, 3: 800, 6: 200, 9: 100, 12: 50}
# How a position is ranked. These steer the search and shorten its lines; they never prune.
FACE_DOWN, OVER_OWN_SUIT, IN_TALON, AT_HOME, PLACED, TAKE_BACK, TAP = 4, 2, 1, -1.6, 1.5, 6, 0.4
# The steps that led here, and the trail before them.
Trail = tuple[Steps, Any]
# Its rank, a tie-break, the position, what the steps to it cost, and those steps.
Waiting = tuple[float, int, State, float, Trail]
Ending = list[Step] | Solution


def search(rules: Klondike, position: Position) -> Search[Solution]:
    exploring = _explore(Deal(position, rules.draw), MOST_POSITIONS)
    ending = yield from for_a_while(exploring, 2 * TURN)
    if ending is None and rules.draw > 1:
        ending = yield from _beside_eased_games(exploring, position, rules.draw)
    if ending is None:
        ending = yield from exploring
    if isinstance(ending, Solution):
        return ending
    return Solution("winnable", real_moves(rules, position, ending))


def _beside_eased_games(
    exploring: Search[Ending], position: Position, draw: int
) -> Search[Ending | None]:
    """Each eased game that can be won gives way to one that is nearer the real game, and less
    likely to repay its turns. None once they have nothing more to tell.
    """
    talon = len(position[STOCK]) + len(position[WASTE])
    for ordered, turn in EASED_TURNS.items():
        if ordered + draw > talon:
            break
        # The real search takes up memory meanwhile.
        easing = _explore(EasedDeal(position, draw, ordered), MOST_POSITIONS // 4)
        while (eased := (yield from for_a_while(easing, turn))) is None:
            if (ending := (yield from for_a_while(exploring, TURN))) is not None:
                return ending
        if isinstance(eased, Solution):
            return eased if eased.verdict == "unwinnable" else None
    return None


def _explore(deal: Deal, most: int) -> Search[Ending]:
    """After the dive, a turn follows the best new position down until there is none. A win is some
    fifty steps deep, which is too far to go at one step a turn.
    """
    loose, seconds = deal.loose, under_their_twins(deal)
    met = _MetWithLooseCards(deal) if loose else _MetInDrawThree(deal)
    hope, burial, queues, found = Hope(deal, seconds), _Burial(deal), Queues(), 0
    kind, turns, count = _by_progress, iter(queues), 0
    children: list[Waiting] = [(0, 0, deal.after(deal.start, ()), 0, ((), None))]
    while True:
        count += 1
        children.sort(reverse=True)
        best = children.pop() if children and count > DIVE else None
        for entry in children:
            queues.push(kind(entry) if count > DIVE else 0, entry)
        if not (best := best or next(turns, None)):
            return no_win("unwinnable")
        _, _, state, spent, trail = best
        up, dealt, home, talon, waste = state
        children = []
        # With every card face up, only a Draw 3 talon can still hold the game up.
        if dealt & up == dealt and not talon & ~loose:
            return _all_steps(deal, trail)
        if count % SLICE == 0:
            yield SLICE
            if found > most:
                return no_win("unknown")
        if count % SPELL == DIVE and count < SPELLS * SPELL:
            kind = (_by_progress, _by_columns)[count // SPELL % 2]
            queues.regroup(kind)
        if count == STUBBORN:
            seconds = yield from second_twins(deal, seconds)
            if is_hopeless(deal, deal.start, seconds):
                return no_win("unwinnable")
            hope = Hope(deal, seconds)
        if met.is_outdone(state) or (not 1 < count < DIVE and hope.rules_out(state)):
            continue
        for steps in choices(deal, state):
            child = deal.after(state, steps)
            if not met.add(child):
                continue
            found += 1
            cost, last, left = spent, abs(steps[-1]), child[3].bit_count()
            if last & home:
                cost += TAKE_BACK
            elif last & talon and not loose:
                cost += TAP * deal.taps(talon, waste, last)
            order = cost + burial[child[1]] + IN_TALON * left + AT_HOME * child[2].bit_count()
            if count > DIVE:
                order += PLACED * (child[0] & ~child[1]).bit_count()
            children.append((order, -found, child, cost, (steps, trail)))


def _by_progress(entry: Waiting) -> int:
    _, dealt, _, talon, _ = entry[2]
    return talon.bit_count() // 3 * 20 + dealt.bit_count() // 3


def _by_columns(entry: Waiting) -> int:
    """Positions that have dug into the columns in the same way share a queue."""
    return entry[2][1] % 31


class _MetWithLooseCards:
    """Of two positions that differ only in the talon cards within reach, the one with more can do
    all that the other can: it need only put its extra loose cards where the other has them.
    """

    def __init__(self, deal: Deal) -> None:
        self._within_reach, self._ordered = deal.within_reach, ~deal.loose
        self._reaches: dict[tuple[int, int, int], list[int]] = defaultdict(list)

    def add(self, state: State) -> bool:
        _, dealt, home, talon, waste = state
        reach = self._within_reach(talon, waste)
        others = self._reaches[dealt, home, talon & self._ordered]
        for other in others:
            if reach & other == reach:
                return False
        others.append(reach)
        return True

    def is_outdone(self, state: State) -> bool:
        _, dealt, home, talon, waste = state
        reach = self._within_reach(talon, waste)
        others = self._reaches[dealt, home, talon & self._ordered]
        return len(others) > 1 and any(reach & other == reach != other for other in others)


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
