"""A second try at a mistake."""

import pytest

from engine import Game, IllegalMoveError, Move
from engine.coach import analyse
from engine.coach.exercise import second_try
from engine.work import finished
from tests.support.endgames import golf_ending
from tools.players import careless

# Only the five wins, and after the six either seven will do.
GAME = golf_ending("", t1="7C", t2="8D 6D 5D", t3="7H").branch(["t1-w"])


def mark(moves):
    [mistake] = analyse(GAME).mistakes
    answer = [Move(pile, "w") for pile in ("t2", "t2", "t1", "t2", "t3")]
    exercise = second_try(GAME, mistake._replace(better=answer))
    return finished(exercise.judge([Move.parse(move) for move in moves.split()]))


@pytest.mark.parametrize(
    ("moves", "expected"),
    [
        ("t1-w", "same"),
        ("t3-w", "no-better"),
        ("t2-w", "better"),
        ("t2-w t2-w t3-w", "so-far"),
        ("t2-w t2-w t3-w t2-w t1-w", "better"),
    ],
)
def test_a_try_is_marked(moves, expected):
    assert mark(moves) == expected


def test_an_illegal_try_is_refused():
    with pytest.raises(IllegalMoveError):
        mark("s")


@pytest.mark.parametrize("game_id", ["klondike-3", "freecell", "pyramid", "tripeaks", "russian"])
def test_the_answer_is_better_and_the_move_played_is_the_same(game_id):
    games = (Game.deal(game_id, n).branch(careless(game_id, n).moves[:40]) for n in range(1, 20))
    game, mistakes = next((game, found) for game in games if (found := analyse(game).mistakes))
    before = game.positions.copy()
    for mistake in mistakes:
        start, judge, answer = second_try(game, mistake)
        assert start == game.positions[mistake.move - 1]
        assert finished(judge([game.moves[mistake.move - 1]])) == "same"
        marks = [finished(judge(answer[: n + 1])) for n in range(len(answer))]
        assert next(each for each in marks if each != "so-far") == "better"
    assert game.positions == before
