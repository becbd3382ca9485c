"""Whether a position can be won."""

from collections.abc import Callable
from typing import Any

from engine.game import Game
from engine.piles import Position
from engine.rules import Rules
from engine.solver import freecell, spider
from engine.solver.klondike import search as klondike
from engine.solver.search import Run, Search, Solution, budget, no_win
from engine.solver.shorten import shortened

_SEARCHES: dict[str, Callable[[Any, Position], Search[Solution]]] = {
    "klondike": klondike.search,
    "freecell": freecell.search,
    "spider": spider.search,
}


def solve(game: Game, seconds: float | None = None, *, nodes: int | None = None) -> Solution:
    """Search from the current position, for one second unless told otherwise.

    A budget in `nodes` alone gives the same answer every time.
    """
    run = Run(solving(game.rules, game.position))
    answer = run.advance(*budget(seconds, nodes, default=1.0)) or no_win("unknown")
    return answer._replace(nodes=run.nodes)


def solving(rules: Rules, position: Position) -> Search[Solution]:
    if rules.won(position):
        return Solution("winnable", [])
    if rules.family not in _SEARCHES:
        return no_win("unknown")
    found = yield from _SEARCHES[rules.family](rules, position)
    if found.verdict != "winnable":
        return found
    moves = shortened(rules, position, found.moves)
    # The search has its own picture of the rules. Only the real ones may vouch for a win.
    if not Game(rules, position).branch(moves).won:
        raise AssertionError("The solver's line does not win.")
    return Solution("winnable", moves)
