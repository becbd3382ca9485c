"""The eased games and the counting of places may call a position lost only if it is."""

import random
from collections import Counter

import pytest

from engine import Game
from engine.games.klondike import search
from engine.games.klondike.model import Deal, EasedDeal
from engine.games.klondike.relaxed import is_hopeless, second_twins, under_their_twins
from engine.games.klondike.retrace import retrace
from engine.search.core import MOST_POSITIONS, Run, no_win
from engine.solver import review, solve
from tests.support.endgames import any_move, endgame, exhaustive
from tests.support.reference import played
from tools import pool

# Hard deals, as an earlier Hint lost them.
STRAYED = {
    500189: """
    t1-fS s s s s s s s w-fH s s s s s w-fH t5-t1 t6-t3 s s s s s s s s s s s w-fH t4-fH
    t4-fD s w-t3 w-t3 t4-t3 s s s s s w-t7 s s s s w-t2 s s s s s w-t2 s s s s s s s w-fC
    t3-t2x5 t3-fS t3-t1 s s s s s s w-t2 t2-t3x9 t2-t1 s s s s s w-t2 t5-t1 t7-t5x2 fH-t3
    w-t4 w-t1 s s w-fD w-t1 w-t2 s w-t1 t5-t1x3 s w-t1 w-t3 t1-fD
    """,
    500807: """
    t7-fS s s s s w-t6 s s s s s s s w-t6 s s s s s w-t6 s s s s s s w-fS t7-t4 t6-fS s s s
    s s s s s s w-fH t2-t4 s s s s w-t1 w-fD s s s s s s s s s w-t1 s s s s s s s s s w-t1
    t4-t1x3 t3-fS fS-t2 s s s s s s s w-t3 t3-t1x2 t2-t3x2 w-t2 s w-t2 s s w-t1 t5-t1 t5-fH
    t1-fH t3-fS s s s s s w-fH t3-fH t7-fS t3-fS s s s s s w-fS t7-t3 t5-t4 s s w-t4 s s s s
    w-t4 fS-t4 fS-t7 fH-t7 t6-t4x3 t5-t4 t6-t5 t6-fD t5-t1x2 t6-t2 s s s w-t2 t7-fH t7-fS
    """,
}


def lost_when_eased(position, ordered, nodes=10**5):
    exploring = search._explore(EasedDeal(position, 3, ordered), MOST_POSITIONS)
    return Run(exploring).advance(nodes=nodes) == no_win("unwinnable")


def lost_by_counting(position, draw=3):
    deal = Deal(position, draw)
    seconds = Run(second_twins(deal, under_their_twins(deal))).advance()
    return is_hopeless(deal, deal.start, seconds)


@pytest.fixture
def eager(monkeypatch):
    """Every rule from the first position, or small searches would end before they apply."""
    for name in ("DIVE", "STUBBORN"):
        monkeypatch.setattr(search, name, 1)


def compare_endgames(game_id, count):
    rng, tally = random.Random(f"eased {game_id}"), Counter()
    for _ in range(count):
        game = endgame(game_id, rng)
        if not (truth := exhaustive(game, 600)):
            continue
        assert solve(game, nodes=10**5).verdict == truth, game.piles()
        deal = Deal(game.position, game.rules.draw)
        counted = lost_by_counting(game.position, deal.draw)
        eased = [lost_when_eased(game.position, n) for n in range(len(deal.order)) if deal.draw > 1]
        assert truth == "unwinnable" or not (counted or any(eased)), game.piles()
        tally[truth] += 1
        tally["only by counting"] += counted and not is_hopeless(deal, deal.start)
        tally["only by the order"] += any(eased) and not eased[0]
    return tally


@pytest.mark.usefixtures("eager")
def test_small_endgames_agree_with_exhaustive_search():
    tally = compare_endgames("klondike-3", 150)
    assert min(tally["winnable"], tally["unwinnable"]) >= 10, tally


@pytest.mark.usefixtures("eager")
def test_no_position_on_a_winning_line_is_called_lost():
    rng = random.Random(3)
    for row in rng.sample(pool.read(pool.POOL, "klondike-3"), 40):
        position = rng.choice(
            played("klondike-3", row["deal"], row["moves"].split()).positions[:60]
        )
        assert not lost_by_counting(position), row["deal"]
        assert not lost_when_eased(position, rng.choice(list(search.EASED_TURNS)), 500), row["deal"]


def test_twins_with_one_parent_between_them_are_a_loss():
    # Both black tens lie on a red jack and on the ace of spades.
    game = Game.deal("klondike-3", 270)
    deal = Deal(game.position, 3)
    assert not is_hopeless(deal, deal.start)
    assert solve(game, nodes=25).verdict == "unwinnable"


@pytest.mark.parametrize("deal", [571, 865, 943, 977])
def test_a_loss_in_the_first_packets_is_proved_in_few_positions(deal):
    assert solve(Game.deal("klondike-3", deal), nodes=3000).verdict == "unwinnable"


@pytest.mark.parametrize("deal", [2072, 2080])
def test_review_does_not_crawl_through_a_long_game_that_stayed_winnable(deal):
    result = review(any_move("klondike-3", deal), nodes=8000)
    assert result.outcome == "lost-at-move"
    assert result.losing_move > 50


@pytest.mark.parametrize(("deal", "losing_move"), [(500189, 16), (500807, 80)])
def test_review_carries_a_hard_win_through_the_moves_that_strayed_from_it(deal, losing_move):
    game = played("klondike-3", deal, STRAYED[deal].split())
    result = review(game, nodes=40_000)
    assert result.losing_move == losing_move
    assert played("klondike-3", deal, game.moves[: losing_move - 1] + result.moves).won


@pytest.mark.parametrize("game_id", ["klondike-1", "klondike-3"])
def test_a_mended_win_replays_and_is_missed_only_where_there_is_none(game_id):
    rng, verdicts = random.Random(game_id), Counter()
    for row in rng.sample(pool.read(pool.POOL, game_id), 25):
        line, at = row["moves"].split(), rng.randrange(40)
        win, game = played(game_id, row["deal"], line), played(game_id, row["deal"], line[:at])
        for _ in range(3):
            game.play(rng.choice(game.legal_moves()))
        mending = retrace(game.rules, game.position, win.positions[at], win.moves[at:])
        if found := Run(mending).advance(nodes=1000):
            verdicts[found.verdict] += 1
            assert game.branch(found.moves).won or solve(game, nodes=10**5).verdict == "unwinnable"
    assert verdicts["winnable"] >= 18
    assert "unwinnable" not in verdicts


def test_the_win_of_an_eased_game_shows_the_way_in_the_real_one():
    game = Game.deal("klondike-3", 600748)
    assert game.branch(solve(game, nodes=1000).moves).won
    alone = search._explore(Deal(game.position, 3), MOST_POSITIONS)
    assert Run(alone).advance(nodes=3000) is None
