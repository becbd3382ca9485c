"""Which move lost a game. A lost game never becomes winnable again, so the history is bisected."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.game import Game
from engine.messages import Outcome
from engine.moves import Move
from engine.search.core import Run, Search, Solution, budget, for_a_while
from engine.solver.solve import solving, vouched_for

FIRST_GLANCE, RETRACING = 300, 3000  # Positions.


class Review(NamedTuple):
    outcome: Outcome
    losing_move: int | None
    last_winnable: int | None
    moves: list[Move]  # A line that wins from `last_winnable`.
    first_lost: int | None  # The fewest moves after which a loss was proved.


def review(game: Game, seconds: float | None = None, *, nodes: int | None = None) -> Review:
    """Look back over the moves played, for five seconds unless told otherwise."""
    reviewer = Reviewer(game)
    Run(reviewer.search()).advance(*budget(seconds, nodes, default=5.0))
    return reviewer.so_far()


def bounded(won: int, line: list[Move], lost: int, last: int) -> Review:
    """`won` is -1 if no win is proved, and `lost` is past the `last` move if no loss is."""
    outcome: Outcome = "unknown"
    if won == last:
        outcome = "still-winnable"
    elif lost == won + 1:
        outcome = "lost-at-move" if lost else "never-winnable"
    losing_move = lost if outcome == "lost-at-move" else None
    return Review(
        outcome, losing_move, won if won >= 0 else None, line, lost if lost <= last else None
    )


class Reviewer:
    def __init__(self, game: Game, known_win: Sequence[Move] = ()) -> None:
        """`known_win` is a line that has been checked to win from the deal."""
        self._entry, self._positions, self._played = game.entry, game.positions.copy(), game.moves
        self._retrace = game.entry.specialists().retrace
        self._last = len(self._played)
        # Everything up to `_won` is proved winnable, and everything from `_lost` unwinnable.
        self._won, self._lost = -1, self._last + 1
        self._line: list[Move] = []
        self._retraced = -1  # The last win that could not be carried any further.
        if known_win:
            self._learn(0, Solution("winnable", list(known_win)))

    def so_far(self) -> Review:
        return bounded(self._won, self._line, self._lost, self._last)

    def search(self) -> Search[Review]:
        """Glance along the history for wins, then dwell on the position after the last one found:
        proving that one lost settles everything. Each round looks harder than the one before.
        """
        glance, edge, dwelling = FIRST_GLANCE, 0, self._solving(0)
        dwell = glance * 20
        while self._won + 1 < self._lost:
            yield from self._glance_along(glance)
            if self._won + 1 == self._lost:
                break
            if edge != self._won + 1:
                edge, dwelling = self._won + 1, self._solving(self._won + 1)
            for nodes in (FIRST_GLANCE * 2, dwell):
                if self._won < edge < self._lost:
                    exhausted = yield from self._look(edge, dwelling, nodes)
                    yield from self._carry_the_win_on()
                    if exhausted and self._won < edge:
                        return self.so_far()
            # Even after a win: if glances keep failing, dwelling gains only a move a round.
            glance = min(glance * 2, FIRST_GLANCE * 16)
            # Where a win can be carried on, glances have less to add.
            dwell = dwell * 4 if self._retrace else glance * 20
        return self.so_far()

    def _glance_along(self, nodes: int) -> Search[None]:
        doubt, at = self._lost, self._lost - 1
        while at > self._won + 1:
            yield from self._look(at, self._solving(at), nodes)
            doubt = doubt if self._won >= at else at
            at = (self._won + doubt + 1) // 2 if self._won + 1 < doubt else -1

    def _carry_the_win_on(self) -> Search[None]:
        """Mend the last win to suit each next move, for as long as that works."""
        while self._retrace and self._retraced < self._won < self._lost - 1:
            self._retraced = at = self._won
            rules, (earlier, position) = self._entry.rules, self._positions[at : at + 2]
            retracing = self._retrace(rules, position, earlier, self._line)
            if found := (yield from for_a_while(retracing, RETRACING)):
                self._learn(at + 1, vouched_for(self._entry, position, found))
            yield 1

    def _solving(self, at: int) -> Search[Solution]:
        return solving(self._entry, self._positions[at])

    def _look(self, at: int, search: Search[Solution], nodes: int) -> Search[bool]:
        """Carry a search on for a while. True if it has given up for good."""
        solution = yield from for_a_while(search, nodes)
        yield 1  # Even an instant answer gives the driver a chance to stop.
        if solution:
            self._learn(at, solution)
        return solution is not None and solution.verdict == "unknown"

    def _learn(self, at: int, solution: Solution) -> None:
        if solution.verdict == "unwinnable":
            self._lost = at
        elif solution.verdict == "winnable":
            line = solution.moves
            # As long as the player's moves are the line's, it proves those positions too.
            while at < self._last and line[0] == self._played[at]:
                at, line = at + 1, line[1:]
            self._won, self._line = at, line
