"""How hard a winnable deal is."""

from engine.game import Game
from engine.records.dealt import GRADES
from engine.solver.search import Solution

# A deal that takes the solver more positions than this is passed over.
POOL_NODES = {"klondike": 10_000, "freecell": 10_000, "spider": 100_000}
# The most effort that is still easy, and still medium. They cut each pool into about thirds.
LIMITS = {
    "klondike-1": (1, 25),
    "klondike-3": (200, 3000),
    "spider-1": (300, 350),
    "spider-2": (1700, 7000),
    "spider-4": (50000, 110000),
    "freecell": (75, 175),
}
HINT_FAILS = 4


def effort(start: Game, solution: Solution) -> int:
    """The positions that the solver examined, four times over if following Hint does not win."""
    game = start.branch()
    while move := game.hint():
        game.play(move)
    return max(solution.nodes, 1) * (1 if game.won else HINT_FAILS)


def grade(start: Game, solution: Solution) -> str:
    spent = effort(start, solution)
    return GRADES[sum(spent > limit for limit in LIMITS[start.rules.id])]
