"""Hint's plan: the best candidate as real moves, chosen so that following hints never loops."""

from engine.advice.fair.player import SHORTLIST, Candidate, Player
from engine.advice.fair.table import Table
from engine.advice.report import Plan
from engine.cards import shows_unknown
from engine.games.klondike import Klondike
from engine.moves import Move
from engine.piles import Position
from engine.search.klondike.line import real_moves
from engine.search.klondike.model import State
from engine.work import Work, portion


def planning(rules: Klondike, position: Position, *, deep: bool) -> Work[Plan]:
    """The plan is empty, with no chance, if no way is found to turn a card over or to win."""
    if rules.won(position):
        return Plan([], 1.0)
    return (yield from _Planner(rules, position, deep=deep).planning())


def moves_of(rules: Klondike, player: Player, position: Position, way: Candidate) -> list[Move]:
    steps = player.steps(Table(position, rules.draw).start, way)
    if not player.table.covering:
        return real_moves(rules, position, steps)
    if rules.draw == 1:
        # The talon is always at hand, so whatever the turn does not need can wait for a later pass.
        moves = []
        for move in real_moves(rules, position, steps):
            moves.append(move)
            if shows_unknown(position := rules.after(position, move)):
                break
        return moves
    # Steps may be reordered to save taps, but the one that turns a card over has to stay last.
    moves = real_moves(rules, position, steps[:-1])
    for move in moves:
        position = rules.after(position, move)
    return moves + real_moves(rules, position, steps[-1:])


class _Planner:
    """Every circle of hints would have to take a card back from a foundation. So a plan may begin
    that way only if asking afresh after each move then leads to one that cannot be reversed.
    """

    def __init__(self, rules: Klondike, position: Position, *, deep: bool) -> None:
        self._rules, self._position, self._deep = rules, position, deep
        self._player = Player(Table(position, rules.draw))
        self._rankings: dict[State, list[Candidate]] = {}

    def planning(self) -> Work[Plan]:
        rules, position = self._rules, self._position
        ranking = yield from portion(self._ranking(position), 0, 0.9)
        for i, way in enumerate(ranking):
            yield 0.9
            moves = moves_of(rules, self._player, position, way)
            takes_back = rules.pile(moves[0].source).kind == "foundation"
            if not takes_back or (i == 0 and (yield from portion(self._gets_on(), 0.9, 0.9))):
                return Plan(moves, way.chance)
        return Plan([], 0.0)

    def _ranking(self, position: Position) -> Work[list[Candidate]]:
        start = Table(position, self._rules.draw).start
        if start not in self._rankings:
            share = 0.05 if self._deep else 1
            found = yield from portion(self._player.candidates(start), 0, share)
            if self._deep and len(found) > 1:
                best = yield from portion(self._player.reconsidered(found[:SHORTLIST]), share, 1)
                found = best + found[SHORTLIST:]
            self._rankings[start] = found
        return self._rankings[start]

    def _gets_on(self) -> Work[bool]:
        """Whether playing the best plan's first move, over and over, moves a head or talon card."""
        rules, position, met = self._rules, self._position, set()
        _, heads, _, talon, _ = self._player.table.start
        while position not in met:
            met.add(position)
            yield 0
            if not (ranking := (yield from self._ranking(position))):
                return False
            moves = moves_of(rules, self._player, position, ranking[0])
            if len(moves) == 1:
                return True
            position = rules.after(position, moves[0])
            state = Table(position, rules.draw).start
            if (state[1], state[3]) != (heads, talon):
                return True
        return False
