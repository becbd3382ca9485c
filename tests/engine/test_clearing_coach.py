import random

import pytest
from engine.advice.clearing.pyramid_search import searching
from engine.advice.clearing.reasons import explained
from engine.advice.clearing.weights import trained
from tools.train_clearing import PLAYERS, train

from engine import Game, Move
from engine.cards import HIDDEN, face_down_count
from engine.coach import Blame, advise, analyse, judging, weighing
from engine.games.pyramid import DISCARD, STOCK
from engine.solver import solve
from engine.work import finished
from tests.support.reference import arranged
from tools.bench.play import any_move, follow_plans

every_game = pytest.mark.parametrize("game_id", ["golf", "tripeaks", "pyramid"])


def pyramid(passes, **piles):
    game = arranged("pyramid", **piles)
    return Game(game.entry, (*game.rules.cards(game.position), bytes((passes,))))


def simple_plan(game):
    advice = game.entry.advice
    return " ".join(map(str, advice.simple_plan(advice.sight([game.position]))))


@pytest.mark.parametrize(("game_id", "deals"), [("golf", 10), ("tripeaks", 15), ("pyramid", 4)])
def test_hint_beats_any_legal_move(game_id, deals):
    games = [Game.deal(game_id, deal) for deal in range(1, deals + 1)]
    for game in games:
        follow_plans(game)
        assert game.won or not any(move.target for move in game.legal_moves())
    baseline = sum(any_move(game_id, deal).won for deal in range(1, deals + 1))
    assert sum(game.won for game in games) > baseline


@every_game
def test_a_plan_ends_as_a_card_turns_over_and_is_never_blamed(game_id):
    game = Game.deal(game_id, 2)
    for _ in range(8):
        down = sum(map(face_down_count, game.position))
        for move in advise(game).moves:
            assert sum(map(face_down_count, game.position)) == down
            game.play(move)
        assert sum(map(face_down_count, game.position)) < down
    assert analyse(game).mistakes == []


def test_pyramids_stock_is_in_sight_only_once_it_has_been_turned_back():
    game = Game.deal("pyramid", 1).branch(["s"] * 25)
    seen = game.entry.advice.sight(game.positions).positions
    assert set(seen[0][STOCK]) == {HIDDEN}
    assert seen[-1] == game.position


def can_win(rules, position, met):
    key = position[:DISCARD] + position[DISCARD + 1 :]
    if key in met:
        return False
    met.add(key)
    reached = (rules.after(position, move) for move in rules.legal_moves(position))
    return rules.won(position) or any(can_win(rules, each, met) for each in reached)


def test_pyramids_search_agrees_with_trying_every_move():
    rng, verdicts = random.Random(1), set()
    for _ in range(40):
        ranks = rng.sample("A23456K", 3)
        partner = dict(zip("A23456K", "QJT987K", strict=True))
        cards = [r + suit for r in ranks for suit in "CD"]
        cards += [partner[r] + suit for r in ranks for suit in "HS"]
        rng.shuffle(cards)
        spots = {f"p{n}": cards.pop() for n in range(1, 7)}
        stock = " ".join(f"<{card}>" for card in cards[4:])
        game = pyramid(rng.randrange(2), **spots, w=" ".join(cards[:3]), h=cards[3], s=stock)
        table = game.entry.advice.player().table(game.position)
        line = finished(searching(table, 1000, to_win=True))
        verdicts.add(verdict := can_win(game.rules, game.position, set()))
        assert line.is_best
        assert line.wins == game.branch(line.moves).won == verdict
    assert verdicts == {True, False}


def test_pyramids_hint_goes_round_only_for_a_card_of_the_pyramid():
    assert advise(pyramid(1, p1="5C", h="2C", s="<KC> <3C>", w="4C")) == ([], 0)
    useful = pyramid(1, p1="6C", p2="5C", h="2C", w="8C 4C")
    assert [str(move) for move in advise(useful).moves] == ["s", "s", "h-p2"]


def test_pyramids_simple_plan_is_empty_only_when_nothing_can_ever_be_played():
    assert simple_plan(pyramid(1, p1="5C", w="4C 2C 3C")) == ""
    assert simple_plan(pyramid(1, p1="5C", w="4C 9C 3C")) == "s s h-w"
    assert simple_plan(pyramid(0, p1="5C", w="4C 9C 3C")) == ""
    assert simple_plan(pyramid(2, p1="5C", h="2C", s="<3C>")) == "s"


def test_a_blunder_is_named_with_a_better_plan_and_was_avoidable():
    game = arranged("golf", t1="7C", t2="6D 5D", w="6C").branch(["t1-w"])
    chances, [mistake] = analyse(game)
    assert (chances, mistake.move, mistake.loss) == ([1, 0], 1, 1)
    assert Game(game.entry, game.positions[0]).branch(mistake.better).won
    assert finished(weighing(game, 0, game.moves)) == 1
    assert finished(weighing(game, 0, mistake.better)) == 0
    assert finished(judging(game, 1, mistake.better)) == Blame(avoidable=True)


@pytest.mark.parametrize(
    ("game", "move", "better", "words"),
    [
        (
            pyramid(2, p1="9C", p2="5C", p3="KC", h="8C", s="<2C>"),
            "s",
            "p3-d h-p2",
            "The better plan plays 8C before turning the stock.",
        ),
        (
            arranged("golf", t1="QC", t2="KD 4C", t3="TC", w="QD QH QS JC", s="<2C>"),
            "t1-w",
            "t3-w s",
            "Only 1 card was left to go with KD, and it was QC.",
        ),
        (
            arranged("golf", t1="7C", t2="6D 5D", w="6C"),
            "t1-w",
            "t2-w t2-w t1-w",
            "The cards already seen were enough to win, as the better plan does.",
        ),
        (
            arranged("golf", t1="7C", t2="4D 5D", w="6C", s="<2C>"),
            "t1-w",
            "t2-w t2-w s",
            "The better plan starts with 5D, and makes a longer chain: 2 in a row.",
        ),
        (
            arranged("tripeaks", p1="<9C>", p4="5C", p2="7C", w="6C"),
            "p2-w",
            "p4-w",
            "The better plan moves 5C, and turns over the card under it.",
        ),
        (
            arranged("golf", t1="7C", t2="5D", w="6C", s="<2C>"),
            "t1-w",
            "t2-w s",
            "The better plan does not play 7C yet.",
        ),
        (
            pyramid(2, p22="5C", p23="8C", p24="KC", p25="2D", h="8D", s="<2C>"),
            "p22-h",
            "p24-d p22-p23 s",
            "The better plan does not play 8D yet.",
        ),
    ],
)
def test_a_reason_says_what_is_on_the_table(game, move, better, words):
    plan = game.branch(better.split()).moves
    assert str(explained(game.rules, game.position, Move.parse(move), plan)) == words


def endgame(stock, **columns):
    """Golf on the six of clubs, with every card that is not named under it."""
    named = " ".join([stock, "6C", *columns.values()])
    gone = [r + suit for r in "A23456789TJQK" for suit in "CDHS" if r + suit not in named]
    return arranged("golf", **columns, s=stock, w=" ".join([*gone, "6C"]))


def test_golfs_chance_is_bolder_than_its_weights_but_exact_on_the_last_card():
    player = Game.deal("golf", 1).entry.advice.player()
    late = player.table(endgame("<5H> <9H>", t1="4D").position)
    assert player.calibrated(0.1, late) < 0.1
    assert player.calibrated(0.7, late) > 0.8
    assert advise(endgame("<5H>", t1="4D")).chance == 1
    assert advise(endgame("<9H>", t1="4D")).chance == 0
    assert advise(endgame("<5H> <9H>", t1="8D 4D"), deep=True).chance == 0.5


def test_bad_luck_names_a_card_that_wins_from_another_place():
    columns = {"t1": "4D 7C", "t2": "8D 5C"}
    game = endgame("<5H> <9H>", **columns)
    line, game = solve(game, nodes=1000).moves, game.branch(["t1-w"])
    assert finished(judging(game, 1, line)) == Blame(False, "9H")
    assert solve(endgame("<9H> <5H>", **columns).branch(["t1-w"]), nodes=1000).moves


def test_bad_luck_is_not_claimed_if_no_order_of_the_stock_would_win():
    game = endgame("<2H> <3H>", t1="KD 7C", t2="8D 5C").branch(["t1-w"])
    assert finished(judging(game, 1, [])) is None


@every_game
def test_training_is_repeatable_and_fits_the_weights_in_use(game_id):
    weights = train(game_id, 5, seed=1)
    assert weights == train(game_id, 5, seed=1) != train(game_id, 5, seed=2)
    assert len(weights) == len(trained(game_id)) == PLAYERS[game_id].feature_count
