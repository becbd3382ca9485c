"""How hard a winnable deal is, by the measure in its game's `Grading`."""

from engine.game import Game
from engine.records.dealt import GRADES
from engine.search.core import Run, Solution


def effort(start: Game, solution: Solution) -> int:
    grading = start.entry.grading
    if grading.handicapped:
        hard = grading.limits[-1] + 1
        run = Run(grading.handicapped(start.rules, start.position))
        found = run.advance(nodes=hard)
        return run.nodes if found and found.moves else hard
    nodes = max(solution.nodes, 1)
    if grading.if_simple_fails > 1 and not _simple_play_wins(start):
        return nodes * grading.if_simple_fails
    return nodes


def _simple_play_wins(start: Game) -> bool:
    game, advice = start.branch(), start.entry.advice
    while not game.won and (moves := advice.simple_plan(advice.sight(game.positions))):
        for move in moves:
            game.play(move)
    return game.won


def grade(start: Game, solution: Solution) -> str:
    spent = effort(start, solution)
    return GRADES[sum(spent > limit for limit in start.entry.grading.limits)]
