import csv
import random
from collections import Counter
from statistics import median

import pytest

from engine import Game
from engine.games.klondike import search as klondike_search
from engine.registry import GAMES
from engine.search import core as search_module
from engine.search import general
from engine.search.core import Run
from engine.search.general import DIVE
from engine.solver import solve
from tests.support.endgames import endgame, exhaustive
from tests.support.reference import DATA, arranged, played, shortest_win

IMPOSSIBLE = [11982, 146692, 186216, 455889, 495505, 512118, 517776, 781948]


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("game_id", "decided", "length"), [("klondike-1", 985, 160), ("klondike-3", 880, 135)]
)
def test_klondike_agrees_with_the_reference_on_a_thousand_deals(game_id, decided, length):
    with (DATA / "klondike-verdicts.csv").open() as file:
        known = {int(r["deal"]): r["verdict"] for r in csv.DictReader(file) if r["game"] == game_id}
    found = {deal: solve(Game.deal(game_id, deal), nodes=2000) for deal in known}
    verdicts = {deal: r.verdict for deal, r in found.items() if r.verdict != "unknown"}
    assert verdicts == {deal: known[deal] for deal in verdicts}
    assert len(verdicts) >= decided
    assert median(len(r.moves) for r in found.values() if r.moves) <= length


@pytest.mark.sweep
@pytest.mark.parametrize("deal", IMPOSSIBLE)
def test_the_impossible_freecell_deals(deal):
    assert solve(Game.deal("freecell", deal), nodes=10**6).verdict == "unwinnable"


# Few of Klondike's endings need a card back from a foundation, and few of Pyramid's a second pass.
ENDINGS = {"klondike": 700, "pyramid": 500, "spider": 60, "freecell": 150}


@pytest.mark.sweep
@pytest.mark.parametrize("game_id", GAMES)
def test_small_endgames_agree_with_exhaustive_search(game_id, monkeypatch):
    """Both the game's own search and the general one, which must suit any game."""
    # Without this, such small searches would end while they are still diving.
    monkeypatch.setattr(klondike_search, "DIVE", 1)
    rng, tally, family = random.Random(game_id), Counter(), GAMES[game_id].family.name
    count, limit = (
        ENDINGS.get(family, 250),
        600 if family in ("klondike", "freecell", "spider") else 300,
    )
    for n in range(count):
        # Without its dive, the general search loses itself among Spider's ways to fill a gap.
        monkeypatch.setattr(general, "DIVE", 3 if n % 2 and family != "spider" else DIVE)
        game = endgame(game_id, rng)
        if not (truth := exhaustive(game, limit)):
            continue
        assert solve(game, nodes=10**5).verdict == truth, game.piles()
        found = Run(general.search(game.rules, game.position)).advance()
        assert found.verdict == truth, game.piles()
        assert game.branch(found.moves).won == (truth == "winnable")
        tally[truth] += 1
        if truth == "winnable" and family == "klondike":
            tally["taken back"] += exhaustive(game, limit, take_back=False) == "unwinnable"
    assert min(tally["winnable"], tally["unwinnable"]) >= count // 20, tally
    assert tally["taken back"] >= 3 or family != "klondike", tally


@pytest.mark.parametrize("game_id", GAMES)
def test_a_line_from_mid_game_wins_without_circling_and_leaves_the_game_alone(game_id):
    deal, line = shortest_win(game_id)
    for cut in (len(line) // 2, len(line) - 3, len(line)):
        game = played(game_id, deal, line[:cut])
        before = game.positions.copy()
        result = solve(game, nodes=200_000)
        assert game.positions == before
        assert result == solve(game, nodes=200_000)
        rest = game.branch(result.moves)
        assert (result.verdict, rest.won) == ("winnable", True)
        assert len(set(rest.positions)) == len(rest.positions)


def test_a_search_that_runs_out_of_budget_or_memory_could_not_tell(monkeypatch):
    game = Game.deal("klondike-1", 634)
    assert solve(game, nodes=50).verdict == solve(game, seconds=0).verdict == "unknown"
    monkeypatch.setattr(klondike_search, "MOST_POSITIONS", 100)
    assert solve(game, nodes=search_module.MOST_POSITIONS).verdict == "unknown"


def test_spider_with_no_stock_and_no_move_is_proved_lost():
    game = arranged(
        "spider-1", **{f"t{n}": "<2S> KS" if n < 6 else "<4S> 9S" for n in range(1, 11)}
    )
    assert solve(game, nodes=100).verdict == "unwinnable"


@pytest.mark.parametrize(
    "budget", [{"seconds": -1}, {"seconds": "1"}, {"seconds": float("nan")}, {"nodes": -5}]
)
def test_a_bad_budget_is_named(budget):
    with pytest.raises(ValueError, match=next(iter(budget))):
        solve(Game.deal("freecell", 1), **budget)


@pytest.mark.parametrize("deal", [1941, 31945, 29596])
def test_microsofts_slowest_deals_are_won_in_few_positions(deal):
    assert solve(Game.deal("freecell", deal), nodes=45_000).verdict == "winnable"
