"""Mending the win of a game much like this one. It finds wins, and never declares a loss.

A hard win turns on a few cards going in just the right order. A stray move or a stricter rule
seldom spoils that, so keeping to the old order finds in fifty positions what took thousands.
"""

from collections.abc import Sequence
from heapq import heappop, heappush
from math import sqrt

from engine.games.klondike.choices import choices
from engine.games.klondike.line import real_moves
from engine.games.klondike.met import positions_met
from engine.games.klondike.model import Deal, Step, Waiting, bit_of, bits
from engine.games.klondike.relaxed import RelaxedCheck, under_their_twins
from engine.moves import Move
from engine.piles import Position
from engine.search.core import SLICE, Search, Solution, no_win
from engine.tableau import TableauRules


def retrace(
    rules: TableauRules, position: Position, earlier: Position, win: Sequence[Move]
) -> Search[Solution]:
    """`win` is a line that wins from the `earlier` position of the same game."""
    steps = yield from keeping_to(Deal(position, rules.draw), _steps(rules, earlier, win))
    return Solution("winnable", real_moves(rules, position, steps)) if steps else no_win("unknown")


def keeping_to(deal: Deal, old_steps: list[Step]) -> Search[list[Step]]:
    """A win, or no steps. The caller's budget bounds what it remembers."""
    unmoved, familiar = deal.start[1] | deal.start[3], set(old_steps)
    cards = dict.fromkeys((*(abs(step) for step in old_steps), *bits(unmoved)))
    turn_of = {card: turn for turn, card in enumerate(card for card in cards if card & unmoved)}
    met, hope = positions_met(deal), RelaxedCheck(deal, under_their_twins(deal))
    waiting: list[Waiting] = [(0, 0, deal.after(deal.start, ()), 0, ((), None))]
    count = found = 0
    while waiting:
        _, _, state, novelties, trail = heappop(waiting)
        if deal.is_won(state):
            return deal.winning_steps(trail)
        count += 1
        if count % SLICE == 0:
            yield SLICE
        if hope.rules_out(state):
            continue
        for steps in choices(deal, state):
            child = deal.after(state, steps)
            if not met.add(child):
                continue
            found += 1
            turns = [turn_of[card] for card in bits(unmoved & ~(child[1] | child[3]))]
            out_of_turn = sum(turns) - sum(range(len(turns)))
            cost = novelties + (steps[-1] not in familiar)
            order = sqrt(out_of_turn) + cost - len(turns)
            heappush(waiting, (order, -found, child, cost, (steps, trail)))
    return []


def _steps(rules: TableauRules, position: Position, moves: Sequence[Move]) -> list[Step]:
    steps = []
    for move in moves:
        if move.target:
            bit = bit_of(position[rules.index[move.source]][-move.size])
            steps.append(bit if rules.pile(move.target).kind == "foundation" else -bit)
        position = rules.after(position, move)
    return steps
