"""The searches for Golf, TriPeaks and Pyramid."""

import csv
import random
from collections import Counter

import pytest

from engine import Game
from engine.games.pyramid import search as pyramid_search
from engine.games.tripeaks.sweep import can_be_cleared
from engine.search.core import Run
from engine.solver import review, solve
from tests.support.endgames import endgame, exhaustive
from tests.support.reference import DATA, played
from tools.players import careless

CLEARING = ["golf", "tripeaks", "pyramid"]


def test_the_sweep_of_tripeaks_agrees_with_exhaustive_search():
    # The solver ends such small searches before the sweep begins.
    rng, tally = random.Random(1), Counter()
    for _ in range(200):
        game = endgame("tripeaks", rng)
        if truth := exhaustive(game, 150):
            cleared = Run(can_be_cleared(game.rules, game.position)).advance()
            assert cleared == (truth == "winnable"), game.position
            tally[truth] += 1
    assert min(tally["winnable"], tally["unwinnable"]) >= 20, tally


@pytest.mark.parametrize(("game_id", "deals"), [("golf", 20), ("tripeaks", 50), ("pyramid", 60)])
def test_deals_agree_with_the_reference(game_id, deals):
    with (DATA / "more-verdicts.csv").open() as file:
        rows = [row for row in csv.DictReader(file) if row["game"] == game_id][:deals]
    found = [solve(Game.deal(game_id, int(row["deal"])), nodes=5000).verdict for row in rows]
    assert found == [row["verdict"] for row in rows]
    assert "unwinnable" in found


@pytest.mark.parametrize("game_id", CLEARING)
def test_a_review_names_the_move_that_lost(game_id):
    lost_at_a_move = 0
    for deal in range(1, 7):
        game = careless(game_id, deal)
        result = review(game, nodes=50_000)
        assert result.outcome != "unknown"
        if result.outcome == "lost-at-move":
            lost_at_a_move += 1
            assert played(game_id, deal, game.moves[: result.losing_move - 1] + result.moves).won
    assert lost_at_a_move


def test_a_pyramid_search_that_fills_its_memory_could_not_tell(monkeypatch):
    monkeypatch.setattr(pyramid_search, "_MOST", 100)
    assert solve(Game.deal("pyramid", 7), nodes=10**6).verdict == "unknown"
