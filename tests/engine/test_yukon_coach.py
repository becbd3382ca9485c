import pytest
from engine.advice.yukon_plan import GLANCE
from engine.advice.yukon_reasons import explained
from tools.train_yukon import train

from engine import Game
from engine.cards import face_down_count
from engine.coach import BLAME, advise, analyse, weighing
from engine.coach.questions import weighed
from engine.work import finished
from tests.support.reference import arranged
from tools import pool
from tools.players import careless


def face_down(game):
    return sum(map(face_down_count, game.position))


def test_planning_afresh_after_every_move_never_loops():
    for deal in (1, 2):
        game = Game.deal("yukon", deal)
        while moves := advise(game).moves:
            game.play(moves[0])
            assert game.position not in game.positions[:-1]


def test_a_lone_face_down_card_is_no_secret():
    row = pool.read(pool.POOL, "yukon")[0]
    line = Game.deal("yukon", row["deal"]).branch(row["moves"].split())
    tables = (Game(line.entry, position) for position in line.positions)
    game = next(table for table in tables if face_down(table) == 1)
    plan = advise(game)
    assert (plan.chance, face_down(game.branch(plan.moves))) == (1, 0)
    assert finished(weighing(game, 0, plan.moves)) == 0


def test_each_mistake_has_a_better_plan_that_loses_nothing():
    found = 0
    for deal in (11, 12):
        game = careless("yukon", deal)
        chances, mistakes = analyse(game)
        assert len(chances) == len(game.positions)
        assert chances[0] == advise(Game.deal("yukon", deal)).chance
        for move, loss, better, _, _ in mistakes:
            assert finished(weighing(game, move - 1, [game.moves[move - 1]])) == loss >= BLAME
            assert finished(weighing(game, move - 1, better)) < BLAME
        found += len(mistakes)
    assert found


def test_turning_over_one_card_rather_than_another_is_given_an_allowance(monkeypatch):
    game, move = Game.deal("yukon", 1), careless("yukon", 1).moves[:1]
    assert face_down(game.branch(move)) < face_down(game)
    said = finished(weighing(game, 0, move))
    monkeypatch.setattr("engine.advice.yukon_review.ALLOWANCE", 0)
    assert 0 < said < BLAME < finished(weighing(game, 0, move))


def test_a_move_that_leaves_no_way_on_is_a_dead_end():
    game = careless("yukon", 11)
    last = max(i for i, chance in enumerate(analyse(game).chances) if chance)
    loss, better, dead_end = finished(weighed(game, last, game.moves[last : last + 1]))
    assert dead_end
    assert loss > 0
    assert better[0] != game.moves[last]


@pytest.mark.parametrize(
    ("piles", "move", "better", "words"),
    [
        (
            {"t1": "<2C> 7H 4C", "t2": "8S", "t3": "3C 7D"},
            "t3-t2",
            "t1-t2x2",
            "7D took the place on 8S that the better plan needs for 7H.",
        ),
        (
            {"t1": "<2C> AH 9C", "t2": "2S", "fS": "AS"},
            "t2-fS",
            "t1-t2x2",
            "2S went home, but the better plan needs it to hold AH.",
        ),
        (
            {"t1": "<2C> KH", "t2": "3C KS", "t3": "5C", "t4": "5S", "t5": "5D", "t6": "5H"},
            "t2-t7",
            "t1-t7",
            "KS took the last empty column, which the better plan gives to KH.",
        ),
        (
            {"t1": "<9C> 2S", "t2": "5C AH 7D", "fS": "AS"},
            "t2-t1x2",
            "t1-fS",
            "AH buried 2S, which the better plan sends home.",
        ),
        (
            {"t1": "<2C> <2D> 7H", "t2": "8S", "t3": "<2H> JD", "t4": "QS"},
            "t3-t4",
            "t1-t2",
            "The better plan moves 7H, which has more face-down cards under it: 2.",
        ),
        (
            {"t1": "<2C> 7H 4C", "t2": "8S", "t3": "5D"},
            "t1-t2x2",
            "t1-t3 t1-t2",
            "The better plan moves 7H too, but it moves 4C first.",
        ),
        (
            {"t1": "<2C> 7H", "t2": "8S", "t3": "8C"},
            "t1-t2",
            "t1-t3",
            "The better plan puts 7H on 8C instead.",
        ),
    ],
)
def test_a_reason_says_what_is_on_the_table(piles, move, better, words):
    game = arranged("yukon", **piles)
    played, plan = game.branch([move]).moves[0], game.branch(better.split()).moves
    assert str(explained(game.rules, game.position, played, plan)) == words


def test_a_move_that_can_be_played_back_or_goes_safely_home_loses_nothing():
    game = arranged("yukon", t1="<2C> <3C> 8S 7H", t2="8C", t3="AD", t4="9D")
    assert finished(weighing(game, 0, ["t1-t2", "t3-fD"])) == 0


def test_training_is_repeatable():
    weights = train([(4, GLANCE)])
    assert any(weights)
    assert train([(4, GLANCE)]) == weights
