import random

import pytest

from engine import Game
from engine.cards import FACE_DOWN
from engine.games import GAMES
from tests.support.reference import arranged, hinted


@pytest.mark.parametrize(
    ("game_id", "deals", "share"),
    [("klondike-1", 300, 0.50), ("klondike-3", 1000, 0.18)],
)
def test_following_hints_wins_often_and_never_loops(game_id, deals, share):
    wins = 0
    for deal in range(1, deals + 1):
        game = hinted(game_id, deal)
        assert len(set(game.positions)) == len(game.positions), deal
        assert game.hint() is None
        wins += game.won
    assert wins >= share * deals


def reshuffled(game, rng):
    """The same position to the eye, with the unseen cards in other places."""
    rules = game.rules
    piles = [bytearray(cards) for cards in game.position]
    places = [
        (i, depth)
        for i, cards in enumerate(piles)
        for depth, card in enumerate(cards)
        if card & FACE_DOWN and not (rules.piles[i].kind == "stock" and rules.family == "klondike")
    ]
    cards = [piles[i][depth] for i, depth in places]
    rng.shuffle(cards)
    for (i, depth), card in zip(places, cards, strict=True):
        piles[i][depth] = card
    return Game(rules, tuple(map(bytes, piles)))


@pytest.mark.parametrize("game_id", GAMES)
def test_a_hint_never_depends_on_hidden_cards(game_id):
    rng = random.Random(1)
    for deal in range(1, 4):
        game = Game.deal(game_id, deal)
        while len(game.positions) < 30 and (move := game.hint()):
            assert reshuffled(game, rng).hint() == game.branch().hint()
            game.play(move)


@pytest.mark.parametrize("game_id", GAMES)
def test_hints_come_to_an_end_after_aimless_play(game_id):
    rng = random.Random(2)
    for deal in range(1, 4):
        game = Game.deal(game_id, deal)
        while len(game.positions) < 40 and (moves := game.legal_moves()):
            game.play(rng.choice(moves))
        seen = {game.position}
        while move := game.hint():
            game.play(move)
            assert game.position not in seen
            seen.add(game.position)


def test_a_playable_card_deep_in_the_stock_points_at_the_stock():
    assert str(arranged("klondike-1", t1="<2C> 8S", s="<7H> <5C> <5D>").hint()) == "s"


def test_nothing_playable_in_a_whole_pass():
    assert arranged("klondike-3", t1="<2C> 8S", s="<5C> <7H> <5D>").hint() is None
