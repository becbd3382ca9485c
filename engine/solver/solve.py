"""Whether a position can be won."""

import math

from engine.entry import Entry
from engine.game import Game
from engine.piles import Position
from engine.search.core import Run, Search, Solution, budget, no_win
from engine.solver.shorten import shortened


def solve(game: Game, seconds: float | None = None, *, nodes: int | None = None) -> Solution:
    """Search from the current position, for one second unless told otherwise.

    A budget in `nodes` alone gives the same answer every time.
    """
    return _answer(solving(game.entry, game.position), *budget(seconds, nodes, default=1.0))


def solve_to_grade(start: Game) -> Solution:
    """The search whose effort a deal's grade rests on."""
    search = solving(start.entry, start.position, to_grade=True)
    return _answer(search, math.inf, start.entry.grading.nodes)


def _answer(search: Search[Solution], seconds: float, nodes: float) -> Solution:
    run = Run(search)
    answer = run.advance(seconds, nodes) or no_win("unknown")
    return answer._replace(nodes=run.nodes)


def solving(entry: Entry, position: Position, *, to_grade: bool = False) -> Search[Solution]:
    if entry.rules.won(position):
        return Solution("winnable", [])
    yardstick = entry.grading.yardstick if to_grade else None
    found = yield from (yardstick(entry.rules, position) if yardstick else entry.search(position))
    return vouched_for(entry, position, found)


def vouched_for(entry: Entry, position: Position, found: Solution) -> Solution:
    """What a search found, with any line shortened and replayed."""
    if found.verdict != "winnable":
        return found
    moves = shortened(entry.rules, position, found.moves)
    # The search has its own picture of the rules. Only the real ones may vouch for a win.
    if not Game(entry, position).branch(moves).won:
        raise AssertionError("The solver's line does not win.")
    return Solution("winnable", moves)
