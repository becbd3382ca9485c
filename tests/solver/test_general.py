"""The search of a game that is only declared, and the easier game that it prunes by."""

import random
from collections import Counter

import pytest

from engine import Game, Move
from engine.search import general
from engine.search.model import model_of
from engine.solver import solve
from engine.taps import safe_moves
from tests.support.endgames import exhaustive, played_badly
from tests.support.reference import arranged
from tools import pool

declared = pytest.mark.parametrize("game_id", ["yukon", "russian"])


def stuck(game):
    outcome = model_of(game.rules).relaxed.played_out(game.position)
    return set(map(game.rules.deck.name, outcome.stuck))


@declared
def test_games_played_badly_agree_with_exhaustive_search(game_id):
    # Unlike endgames, they still have their low cards.
    rng, tally = random.Random(1), Counter()
    for _ in range(35):
        line = played_badly(game_id, rng)
        game = Game(line.entry, rng.choice(line.positions[len(line.positions) // 3 :]))
        if truth := exhaustive(game, 300):
            assert solve(game, nodes=10**5).verdict == truth, game.piles()
            tally[truth] += 1
    assert tally["unwinnable"] >= 10


@declared
def test_no_position_on_a_winning_line_looks_hopeless(game_id):
    for row in pool.read(pool.POOL, game_id)[:40]:
        game = Game.deal(game_id, row["deal"]).branch(row["moves"].split())
        assert not any(map(model_of(game.rules).is_hopeless, game.positions)), row["deal"]


def test_a_two_stays_while_an_ace_may_need_it():
    game = arranged("yukon", t1="2S", t2="2H AH 3H", fS="AS")
    assert safe_moves(game.rules, game.position) == {}
    assert Move("t2", "t1", 2) in model_of(game.rules).moves(game.position)
    game = arranged("yukon", t1="2S", t2="AC", fS="AS", fH="AH", fD="AD")
    assert sorted(map(str, safe_moves(game.rules, game.position).values())) == ["t1-fS", "t2-fC"]


@pytest.mark.parametrize(("game_id", "parent"), [("yukon", "8S"), ("russian", "8H")])
def test_a_card_cannot_move_onto_a_parent_that_it_carries(game_id, parent):
    assert "7H" in stuck(arranged(game_id, t1=f"<2C> 7H {parent}"))
    assert "7H" not in stuck(arranged(game_id, t1="<2C> 7H", t2=parent))


@declared
def test_most_deals_are_decided_soon_with_short_lines(game_id):
    found = [solve(Game.deal(game_id, deal), nodes=1000) for deal in range(601, 631)]
    assert sum(each.verdict != "unknown" for each in found) >= 20
    assert max(len(each.moves) for each in found) <= 115


def test_a_search_that_runs_out_of_memory_could_not_tell(monkeypatch):
    monkeypatch.setattr(general, "_MOST", 20)
    assert solve(Game.deal("yukon", 1), nodes=10**5).verdict == "unknown"
