"""How hard a winnable deal is, by the measure in its game's `Grading`."""

from engine.game import Game
from engine.piles import FIELD
from engine.records.dealt import GRADES
from engine.search.core import Run, Solution
from engine.shuffle import splitmix64

# A near miss says that another try might win. Past this many cards, every loss counts the same.
CLEAR_LOSS = 4


def effort(start: Game, solution: Solution) -> int:
    grading = start.entry.grading
    if grading.careless_games:
        games = range(grading.careless_games)
        return sum(min(_left_by_careless_play(start, seed), CLEAR_LOSS) for seed in games)
    if grading.handicapped:
        hard = grading.limits[-1] + 1
        run = Run(grading.handicapped(start.rules, start.position))
        found = run.advance(nodes=hard)
        return run.nodes if found and found.moves else hard
    nodes = max(solution.nodes, 1)
    if grading.if_simple_fails > 1 and not _simple_play_wins(start):
        return nodes * grading.if_simple_fails
    return nodes


def _left_by_careless_play(start: Game, seed: int) -> int:
    """Makes any move to a new position, and taps the stock only when it can move no card."""
    rules, position, chance = start.rules, start.position, splitmix64(seed)
    met, moves = {rules.canonical(position)}, rules.legal_moves(position)
    while moves:
        choices = [move for move in moves if move.target] or moves
        moves.remove(move := choices[next(chance) % len(choices)])
        reached = rules.after(position, move)
        if (key := rules.canonical(reached)) not in met:
            met.add(key)
            position, moves = reached, rules.legal_moves(reached)
    return sum(len(position[i]) for i in rules.of_kind(*FIELD))


def _simple_play_wins(start: Game) -> bool:
    game, advice = start.branch(), start.entry.advice
    while not game.won and (moves := advice.simple_plan(advice.sight(game.positions))):
        for move in moves:
            game.play(move)
    return game.won


def grade(start: Game, solution: Solution) -> str:
    spent = effort(start, solution)
    return GRADES[sum(spent > limit for limit in start.entry.grading.limits)]
