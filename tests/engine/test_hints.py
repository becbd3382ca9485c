import random

import pytest

from engine import Game
from engine.cards import FACE_DOWN
from engine.registry import GAMES
from tests.support.reference import arranged, hinted


@pytest.mark.parametrize(
    ("game_id", "deals", "share"),
    [
        ("klondike-1", 300, 0.50),
        ("klondike-3", 1000, 0.18),
        ("freecell", 60, 0.6),
        ("spider-1", 40, 0.5),
    ],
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
        if card & FACE_DOWN
        and not (rules.piles[i].kind == "stock" and game.entry.family.name == "klondike")
    ]
    cards = [piles[i][depth] for i, depth in places]
    rng.shuffle(cards)
    for (i, depth), card in zip(places, cards, strict=True):
        piles[i][depth] = card
    return Game(game.entry, tuple(map(bytes, piles)))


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


def test_a_move_to_a_cell_is_hinted_when_it_is_the_only_move():
    columns = {
        "t1": "AS 9C",
        "t2": "9S",
        "t3": "7C",
        "t4": "7S",
        "t5": "5C",
        "t6": "5S",
        "t7": "3C",
        "t8": "3S",
    }
    game = arranged("freecell", **columns, c1="KC", c2="KS", c3="KH")
    assert {move.target for move in game.legal_moves()} == {"c4"}
    assert game.hint().target == "c4"


@pytest.mark.parametrize("reloading", [False, True])
def test_with_tidy_runs_and_a_gap_the_hint_fills_it_then_deals(reloading):
    columns = {f"t{n}": "KS QS" for n in range(1, 5)} | {f"t{n}": "5S 4S" for n in range(5, 10)}
    game = arranged("spider-1", **columns, s="<AS> " * 5 + "<8S> " * 5)
    start = game.branch()
    game.play(game.hint())
    assert game.moves[0].target == "t10"
    game = start.branch(game.moves) if reloading else game
    assert str(game.hint()) == "s"
