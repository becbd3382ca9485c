"""How hard a winnable deal is."""

from engine.game import Game
from engine.games.freecell import FreeCell
from engine.records.dealt import GRADES
from engine.solver import freecell
from engine.solver.search import Run, Solution

# A deal that takes the solver more positions than this is passed over.
POOL_NODES = {"klondike": 10_000, "freecell": 10_000, "spider": 100_000}
# The most effort that is still easy, and still medium. They lie near the thirds of each pool.
LIMITS = {
    "klondike-1": (1, 25),
    "klondike-3": (200, 3000),
    "spider-1": (300, 350),
    "spider-2": (1700, 7000),
    "spider-4": (50000, 110000),
    "freecell": (500, 2499),
}
HINT_FAILS = 4
TWO_CELL_NODES = 2500


def effort(start: Game, solution: Solution) -> int:
    """The positions that the solver examined, four times over if following Hint does not win."""
    if isinstance(start.rules, FreeCell):
        return _effort_with_two_cells(start.rules, start)
    game = start.branch()
    while move := game.hint():
        game.play(move)
    return max(solution.nodes, 1) * (1 if game.won else HINT_FAILS)


def _effort_with_two_cells(rules: FreeCell, start: Game) -> int:
    """With four cells nearly every deal is quick, and nearly every one falls to Hint."""
    run = Run(freecell.search(rules, start.position, room=2))
    found = run.advance(nodes=TWO_CELL_NODES)
    return run.nodes if found and found.moves else TWO_CELL_NODES


def grade(start: Game, solution: Solution) -> str:
    spent = effort(start, solution)
    return GRADES[sum(spent > limit for limit in LIMITS[start.rules.id])]
