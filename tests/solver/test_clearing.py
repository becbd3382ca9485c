"""The searches for Golf, TriPeaks and Pyramid."""

import csv
import random
from collections import Counter

import pytest
from engine.search.pyramid import search as pyramid_search
from engine.search.tripeaks.sweep import can_be_cleared

from engine import Game
from engine.cards import KING, rank, turned
from engine.registry import GAMES
from engine.search.core import Run
from engine.solver import review, solve
from tests.support.endgames import exhaustive
from tests.support.reference import DATA, played
from tools.players import careless

CLEARING = ["golf", "tripeaks", "pyramid"]


def worn_down(rules, position, left, rng):
    """The position with free cards taken away at random, until the field has only `left`."""
    while sum(len(position[i]) for i in rules.field) > left:
        i = rng.choice([i for i in rules.field if rules.is_free(position, i)])
        position = (*position[:i], position[i][:-1], *position[i + 1 :])
    return position


def up_or_down_endgame(game_id, rng):
    rules = GAMES[game_id].rules
    *field, stock, waste = worn_down(
        rules, rules.deal(rng.randint(1, 10**6)), rng.randint(1, 9), rng
    )
    position = (*field, stock[: rng.randint(0, 12)], waste)
    return Game(GAMES[game_id], rules._turned(position) if game_id == "tripeaks" else position)


def pyramid_endgame(game_id, rng):
    """Few ranks, so that the talon is full of pairs to cancel; at any point of any pass."""
    rules = GAMES[game_id].rules
    cards = [card for card in rules.deck.cards if rank(card) == KING][: rng.randint(0, 2)]
    for low in rng.sample(range(1, 7), rng.randint(2, 3)):
        cards += [16 * s + r for s in range(rng.randint(2, 4)) for r in (low, KING - low)]
    rng.shuffle(cards)
    shape = worn_down(rules, rules.deal(1), rng.randint(2, len(cards) // 2), rng)
    field = [bytes((cards.pop(),)) if shape[i] else b"" for i in rules.field]
    talon, cut = bytes(cards), rng.randint(0, len(cards))
    piles = turned(talon[cut + 1 :]), talon[cut : cut + 1], talon[:cut], b""
    return Game(GAMES[game_id], (*field, *piles, bytes((rng.choice([0, 0, 1, 1, 2]),))))


@pytest.mark.parametrize(
    ("game_id", "endgame", "count"),
    [
        ("golf", up_or_down_endgame, 300),
        ("tripeaks", up_or_down_endgame, 300),
        ("pyramid", pyramid_endgame, 600),
    ],
)
def test_small_endgames_agree_with_exhaustive_search(game_id, endgame, count):
    rng, tally = random.Random(game_id), Counter()
    for _ in range(count):
        game = endgame(game_id, rng)
        if truth := exhaustive(game, 150):
            assert solve(game, nodes=10**5).verdict == truth, game.position
            tally[truth] += 1
        if truth and game_id == "tripeaks":  # Such small searches end before the sweep begins.
            cleared = Run(can_be_cleared(game.rules, game.position)).advance()
            assert cleared == (truth == "winnable"), game.position
    assert min(tally["winnable"], tally["unwinnable"]) >= count // 10, tally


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
