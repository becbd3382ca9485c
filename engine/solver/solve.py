"""Whether a position can be won."""

from engine.entry import Entry
from engine.game import Game
from engine.piles import Position
from engine.search.core import Run, Search, Solution, budget, no_win
from engine.search.shorten import shortened


def solve(game: Game, seconds: float | None = None, *, nodes: int | None = None) -> Solution:
    """Search from the current position, for one second unless told otherwise.

    A budget in `nodes` alone gives the same answer every time.
    """
    run = Run(solving(game.entry, game.position))
    answer = run.advance(*budget(seconds, nodes, default=1.0)) or no_win("unknown")
    return answer._replace(nodes=run.nodes)


def solving(entry: Entry, position: Position) -> Search[Solution]:
    if entry.rules.won(position):
        return Solution("winnable", [])
    return vouched_for(entry, position, (yield from entry.search(position)))


def vouched_for(entry: Entry, position: Position, found: Solution) -> Solution:
    """What a search found, with any line shortened and replayed."""
    if found.verdict != "winnable":
        return found
    moves = shortened(entry.rules, position, found.moves)
    # The search has its own picture of the rules. Only the real ones may vouch for a win.
    if not Game(entry, position).branch(moves).won:
        raise AssertionError("The solver's line does not win.")
    return Solution("winnable", moves)
