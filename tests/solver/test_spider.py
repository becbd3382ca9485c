import random
from collections import Counter
from copy import copy
from itertools import pairwise

import pytest
from engine.advice.spider import SpiderAdvice
from engine.search.spider_complete import complete
from engine.search.spider_hope import Hope
from engine.search.spider_table import laid_out

from engine import Game
from engine.cards import face_down, uncovered
from engine.entry import Entry
from engine.registry import GAMES
from engine.search.core import Run
from engine.solver import solve
from engine.solver.grade import grade
from engine.solver.solve import solve_to_grade
from tests.support.endgames import exhaustive
from tests.support.reference import played
from tools import pool
from tools.players import careless


def cramped(game_id, rng):
    """An endgame on a table of few columns, where one parent or one gap decides it."""
    entry, width, left = GAMES[game_id], rng.randint(3, 5), rng.randint(2, 3)
    rules = copy(entry.rules)
    rules.columns = rules.columns[:width]
    sets = rng.sample([rules.deck.cards[13 * i : 13 * i + 13][::-1] for i in range(8)], 8)
    runs = []
    for cards in sets[:left]:
        cuts = sorted(rng.sample(range(1, 13), rng.randint(3, 7)))
        runs += [cards[start:end] for start, end in pairwise([0, *cuts, 13])]
    rng.shuffle(runs)
    stock = b""
    for i in range(rng.choice([0, width])):
        stock, runs[i] = stock + runs[i][-1:], runs[i][:-1]
    columns = [b"".join(runs[i::width]) for i in range(width)] + [b""] * (10 - width)
    hidden = [rng.randint(0, 4) for _ in columns]
    columns = [uncovered(face_down(c[:n]) + c[n:]) for c, n in zip(columns, hidden, strict=True)]
    narrowed = Entry(rules, entry.family, advice=SpiderAdvice)
    return Game(narrowed, (*columns, *sets[left:], *[b""] * left, face_down(stock)))


def hopes(game):
    (columns, *_), _ = laid_out(game.rules, game.position)
    return [Run(Hope(strict=strict).remains(columns)).advance() for strict in (False, True)]


def after_deal(deal, stage):
    moves = careless("spider-4", deal).moves
    taps = [i for i, move in enumerate(moves) if not move.target]
    return Game.deal("spider-4", deal).branch(moves[: taps[stage - 1] + 1])


def compared_with_exhaustive_search(game_id, count, limit):
    rng, tally = random.Random(game_id), Counter()
    for _ in range(count):
        game = cramped(game_id, rng)
        if truth := exhaustive(game, limit):
            (columns, *rest), rows = laid_out(game.rules, game.position)
            start = (columns[: len(game.rules.columns)], *rest)
            found = Run(complete(start, rows, 10**6)).advance()
            assert found.verdict == truth, game.piles()
            tally[truth, "stock" if rows else "none"] += 1
    return tally


@pytest.mark.parametrize("game_id", ["spider-2", "spider-4"])
def test_the_complete_search_agrees_with_exhaustive_search(game_id):
    tally = compared_with_exhaustive_search(game_id, 140, 400)
    assert len(tally) == 4, tally
    assert min(tally.values()) >= 5, tally


@pytest.mark.parametrize("game_id", ["spider-1", "spider-2", "spider-4"])
def test_hope_remains_all_along_a_winning_line(game_id):
    for row in pool.read(pool.POOL, game_id)[:4]:
        game = played(game_id, row["deal"], row["moves"].split())
        for position in [p for p in game.positions if not p[-1]][::4]:
            assert hopes(Game(game.entry, position)) == [True, True], row["deal"]


@pytest.mark.parametrize(("deal", "stage"), [(1006, 5), (1027, 5), (1010, 4), (1028, 4)])
def test_losses_too_large_to_walk_through_are_proved(deal, stage):
    assert solve(after_deal(deal, stage), nodes=10_000).verdict == "unwinnable"


def test_a_complete_search_that_runs_out_of_room_could_not_tell():
    game = after_deal(1002, 4)
    assert Run(complete(*laid_out(game.rules, game.position), 500)).advance().verdict == "unknown"


@pytest.mark.parametrize("game_id", ["spider-2", "spider-4"])
def test_the_yardstick_still_finds_and_grades_a_deal_of_the_pool(game_id):
    row = next(row for row in pool.read(pool.POOL, game_id) if row["grade"] == "easy")
    start = Game.deal(game_id, row["deal"])
    found = solve_to_grade(start)
    assert (" ".join(map(str, found.moves)), grade(start, found)) == (row["moves"], "easy")
