import pytest

from tests.support.reference import hinted


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("game_id", "deals", "share"),
    [
        ("klondike-1", 300, 0.50),
        ("klondike-3", 1000, 0.18),
        ("freecell", 60, 0.6),
        ("spider-1", 40, 0.5),
    ],
)
def test_following_the_simple_plan_wins_often_and_never_loops(game_id, deals, share):
    wins = 0
    for deal in range(1, deals + 1):
        game = hinted(game_id, deal)
        assert len(set(game.positions)) == len(game.positions), deal
        advice = game.entry.advice
        assert game.won or advice.simple_plan(advice.sight(game.positions)) == []
        wins += game.won
    assert wins >= share * deals
