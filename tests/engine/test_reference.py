import pytest

from engine import Game
from engine.shuffle import splitmix64
from tests.support.reference import DEALS, LINES, row_id


def paths(game, length):
    moves = game.legal_moves()
    if length == 1:
        return len(moves)
    total = 0
    for move in moves:
        game.play(move)
        total += paths(game, length - 1)
        game.undo()
    return total


def test_splitmix():
    assert next(splitmix64(1234567)) == 6457827717110365317


@pytest.mark.parametrize("row", DEALS, ids=row_id)
def test_deal_and_move_counts(row):
    game = Game.deal(row["game"], row["deal"])
    assert {name: " ".join(cards) for name, cards in game.piles().items() if cards} == row["piles"]
    assert [paths(game, n + 1) for n in range(len(row["paths"]))] == row["paths"]


@pytest.mark.parametrize("row", [row for row in DEALS if "after" in row], ids=row_id)
def test_worked_example(row):
    game = Game.deal(row["game"], row["deal"])
    choices = [len(game.legal_moves())]
    for move in row["moves"].split():
        game.play(move)
        choices.append(len(game.legal_moves()))
    assert choices == [int(n) for n in row["choices"].split()]
    assert game.piles() == row["after"]


@pytest.mark.parametrize("row", LINES, ids=row_id)
def test_winning_line(row):
    game = Game.deal(row["game"], row["deal"])
    choices = [len(game.legal_moves())]
    for move in row["moves"].split():
        assert not game.won
        game.play(move)
        choices.append(len(game.legal_moves()))
    assert game.won
    assert choices == [int(n) for n in row["choices"].split()]
    assert " ".join(map(str, game.moves)) == row["moves"]
