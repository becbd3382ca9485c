"""Fit the weights of Yukon's estimated chance to self-play, starting from nothing.

python -m tools.train_yukon    repeatable; it rewrites engine/advice/yukon_weights.py
"""

import argparse
import math
import random
from collections.abc import Iterator, Sequence
from operator import mul
from pathlib import Path
from typing import NamedTuple

from engine import Game
from engine.advice.yukon_chance import (
    COUNTS,
    UNIT,
    UNKNOWN_AT_FIRST,
    Weights,
    chance_of,
    inputs,
    unknown_cards,
)
from engine.advice.yukon_plan import HINT, Effort, Way, best_chance, ways_from
from engine.search.yukon_table import moves_along, table_of
from engine.work import finished
from tools.setup import ROOT

FIRST_DEAL = 10_001  # Past the pool.
# The games of each round, and how hard they are played. Quick rounds find the rough shape.
QUICK = Effort(12, 1000)
ROUNDS = ((200, QUICK), (300, QUICK), (500, QUICK), (1300, QUICK), (1000, HINT))
EXPLORING = 0.05  # How often any way is taken, so that poor ones are priced too.
LATER = 0.6  # How much of a turn's target comes from later turns, not the next: TD(λ)'s λ.
RIDGE = 20.0  # Pulls towards zero the weights that the games say little about.
NEWTON_STEPS = 4


class Turn(NamedTuple):
    taken: list[int]  # The inputs of the way taken.
    best: list[int]  # And of the way that looked best.


class Played(NamedTuple):
    turns: list[Turn]
    result: float


def play(deal: int, weights: Weights, effort: Effort) -> Played:
    game, rng, turns = Game.deal("yukon", deal), random.Random(deal), list[Turn]()

    def inputs_of(way: Way) -> list[int]:
        return inputs(way.end, frozenset(unknown_cards(way.end)))

    while True:
        table = table_of(game.entry.advice.sight([game.position]).position)
        ways = finished(ways_from(table, effort, weights))
        if not ways or len(unknown_cards(table)) <= 1:
            return Played(turns, best_chance(ways))
        way = rng.choice(ways) if rng.random() < EXPLORING else ways[0]
        turns.append(Turn(inputs_of(way), inputs_of(ways[0])))
        game = game.branch(moves_along(table, way.path))


def _chance(row: list[int], weights: Weights) -> float:
    return chance_of(sum(map(mul, row, weights)) // UNKNOWN_AT_FIRST)


def _targets(game: Played, weights: Weights) -> Iterator[float]:
    """For each turn, last first. What followed a random choice says nothing about earlier turns."""
    target = game.result
    for taken, best in reversed(game.turns):
        yield target
        later = LATER if taken == best else 0
        target = later * target + (1 - later) * _chance(best, weights)


def refitted(games: Sequence[Played], weights: Weights) -> Weights:
    """One step of Newton's method for logistic regression. Sums are exact, so it is repeatable."""
    rows = [turn.taken for game in games for turn in reversed(game.turns)]
    targets = [target for game in games for target in _targets(game, weights)]
    chances = [_chance(row, weights) for row in rows]
    errors = [round((t - p) * UNIT) for t, p in zip(targets, chances, strict=True)]
    slopes = [round(p * (1 - p) * UNIT) for p in chances]
    columns, system = list(zip(*rows, strict=True)), list[list[float]]()
    for i, column in enumerate(columns):
        sloped = list(map(mul, column, slopes))
        row = [earlier[i] for earlier in system]
        row += [sum(map(mul, sloped, other)) / UNKNOWN_AT_FIRST**2 / UNIT for other in columns[i:]]
        row[i] += RIDGE
        row.append(sum(map(mul, column, errors)) / UNKNOWN_AT_FIRST - RIDGE * weights[i])
        system.append(row)
    return [weight + round(step) for weight, step in zip(weights, _solved(system), strict=True)]


def _solved(system: list[list[float]]) -> list[float]:
    """By elimination. The matrix is positive definite, so it needs no pivoting."""
    for i in range(len(system)):
        pivot = [value / system[i][i] for value in system[i]]
        system = [[a - row[i] * b for a, b in zip(row, pivot, strict=True)] for row in system]
        system[i] = pivot
    return [row[-1] for row in system]


def train(rounds: Sequence[tuple[int, Effort]]) -> Weights:
    weights: Weights = [0] * (2 * len(COUNTS))
    deal, previous = FIRST_DEAL, list[Played]()
    for count, effort in rounds:
        games = [play(number, weights, effort) for number in range(deal, deal + count)]
        for _ in range(NEWTON_STEPS):
            weights = refitted(previous + games, weights)
        deal, previous = deal + count, games
        won = math.fsum(game.result for game in games) / count
        print(f"{deal - FIRST_DEAL} games; won {won:.0%} of the last {count}", flush=True)
    return weights


def source(weights: Weights) -> str:
    pairs = zip(COUNTS, weights, weights[len(COUNTS) :], strict=False)
    return (
        '"""Written by `python -m tools.train_yukon`. See yukon_chance.py."""\n\n'
        "# For each count, its weight in the opening and at the end.\n_PAIRS = (\n"
        + "".join(f"    ({early}, {late}),  # {name}\n" for name, early, late in pairs)
        + ")\nWEIGHTS = (*(early for early, _ in _PAIRS), *(late for _, late in _PAIRS))\n"
    )


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("--out", type=Path, default=ROOT / "engine/advice/yukon_weights.py")
    parser.parse_args().out.write_text(source(train(ROUNDS)), newline="\n")


if __name__ == "__main__":
    main()
