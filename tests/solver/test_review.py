from collections import Counter

import pytest

from engine import Game
from engine.solver import review, solve
from tests.support.reference import played, shortest_win
from tools.players import careless


@pytest.mark.parametrize("game_id", ["klondike-1", "klondike-3", "freecell"])
def test_the_named_move_turned_a_win_into_a_loss(game_id):
    outcomes = Counter()
    for deal in range(2, 22):
        game = careless(game_id, deal)
        result = review(game, nodes=20_000)
        outcomes[result.outcome] += 1
        if result.last_winnable is not None:
            assert played(game_id, deal, game.moves[: result.last_winnable] + result.moves).won
        if result.outcome == "lost-at-move":
            assert result.last_winnable == result.losing_move - 1
            after = played(game_id, deal, game.moves[: result.losing_move])
            assert solve(after, nodes=10**5).verdict == "unwinnable"
        else:
            assert result.losing_move is None
    assert outcomes["lost-at-move"] >= 5


def test_the_other_outcomes():
    deal, line = shortest_win("klondike-1")
    for moves in ([], line[:30], line):
        result = review(played("klondike-1", deal, moves), nodes=10**4)
        assert (result.outcome, result.last_winnable) == ("still-winnable", len(moves))
    assert review(careless("klondike-3", 2), nodes=10**4)[:3] == ("never-winnable", None, None)
    assert review(Game.deal("klondike-1", 634), nodes=100)[:3] == ("unknown", None, None)


def test_an_undecided_spider_game_still_gets_its_last_winnable_position():
    game = careless("spider-2", 1)
    result = review(game, nodes=40_000)
    assert not game.won
    assert played("spider-2", 1, game.moves[: result.last_winnable] + result.moves).won
