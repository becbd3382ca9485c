import json
import random
import subprocess
import sys

import pytest
from engine.advice.fair import plan as plans
from engine.advice.fair.features import FEATURES
from engine.advice.fair.player import GLANCE, HINT, SHORTLIST, Candidate, Player
from engine.advice.fair.reasons import explained
from engine.advice.fair.weights import UNIT, trained
from engine.search.klondike.model import bit_of
from hypothesis import given, settings
from hypothesis import strategies as st
from tools.bench.fair import reshuffled
from tools.train.__main__ import FIRST_DEAL, train
from tools.train.native import COMPILER, NativePlayer, library

from engine import Game, Move, PatienceError
from engine.cards import HIDDEN, STANDARD, face_down_count
from engine.cli import main
from engine.coach import BLAME, Blame, advise, advising, analyse, analysing, judging, weighing
from engine.games.klondike import STOCK
from engine.registry import GAMES
from engine.solver import review, solve
from engine.work import finished
from tests.support.reference import arranged, played, shortest_win
from tools.archives import WHEEL_NAME, engine_wheel
from tools.bench.play import any_move
from tools.players import careless
from tools.setup import ROOT

KLONDIKES = ["klondike-1", "klondike-3"]
CLEARING = ["golf", "tripeaks", "pyramid"]
ESTIMATED = [*KLONDIKES, *CLEARING, "yukon"]
needs_compiler = pytest.mark.skipif(not COMPILER, reason="The trainer needs a C++ compiler.")
# Taking the eight of diamonds leaves the jack, which is the only way on, out of reach.
BLUNDER = """
Foundations: D-2 H-3
Waste: 8D
Talon: 9D JD QC 7C 9H 6D 4C 3S 2S KS
KH QS
<AC> 6H 5C
<2C> <AS> 3C
<4S> <5S> QD JC TH 9S
<6S> <7S> <TS> QH JS TD 9C
<8C> <KC> <3D> <4D> <5D> TC
<7D> <KD> <4H> <5H> <8H> <JH> 8S 7H 6C
"""


def face_down(game):
    return sum(map(face_down_count, game.position[:7]))


def aimless(game_id, deal, count):
    game, rng = Game.deal(game_id, deal), random.Random(deal)
    for _ in range(count):
        game.play(rng.choice(game.legal_moves()))
    return game


def opening(game, count):
    return Game(game.entry, game.positions[0]).branch(game.moves[:count])


def same_to_the_eye(game):
    """The whole game again, with the cards that are still hidden in other places."""
    seen = game.entry.advice.sight([game.position]).position
    pairs = zip(b"".join(game.position), b"".join(seen), strict=True)
    hidden = bytes(card for card, shown in pairs if shown == HIDDEN)
    swap = bytes.maketrans(hidden, bytes(random.Random(1).sample(hidden, len(hidden))))
    start = tuple(cards.translate(swap) for cards in game.positions[0])
    assert start != game.positions[0]
    return Game(game.entry, start).branch(game.moves)


def blundered():
    return Game.from_board("klondike-3", BLUNDER).branch(["w-t4"])


# Plans.


@settings(max_examples=30, deadline=None, derandomize=True)
@given(st.sampled_from(KLONDIKES), st.integers(1, 10**6), st.integers(0, 40), st.randoms())
def test_shuffling_the_face_down_cards_changes_no_advice(game_id, deal, count, rng):
    game = aimless(game_id, deal, count)
    other, deep = reshuffled(game, rng), count % 8 == 0
    assert advise(other, deep) == advise(game, deep)


def test_shuffling_the_cards_that_stayed_face_down_changes_no_review():
    game = careless("klondike-3", 5_000_006)
    assert analyse(same_to_the_eye(game)) == analyse(game)


@pytest.mark.parametrize("game_id", [*CLEARING, "yukon"])
def test_shuffling_the_hidden_cards_changes_no_advice_or_review(game_id):
    for count in (0, 7, 14):
        game = opening(any_move(game_id, count + 1), count)
        other = same_to_the_eye(game)
        assert advise(other) == advise(game)
    assert advise(other, deep=True) == advise(game, deep=True)
    assert analyse(other) == analyse(game)
    assert finished(weighing(other, 0, game.moves)) == finished(weighing(game, 0, game.moves))


@pytest.mark.parametrize(
    ("game_id", "deals", "least"), [("klondike-1", 20, 10), ("klondike-3", 20, 6), ("yukon", 8, 3)]
)
def test_plans_are_legal_end_at_a_turned_card_and_often_win(game_id, deals, least):
    wins = 0
    for deal in range(1, deals + 1):
        game = Game.deal(game_id, deal)
        # In Yukon even a plan with no chance ends at a turned card.
        while (plan := advise(game)).moves and (plan.chance or game_id == "yukon"):
            assert 0 <= plan.chance <= 1
            down = face_down(game)
            for move in plan.moves:
                assert face_down(game) == down
                game.play(move)
            assert game.won or face_down(game) == down - 1
        wins += game.won
    assert wins >= least


@pytest.mark.parametrize("game_id", KLONDIKES)
def test_planning_afresh_after_every_move_never_loops(game_id):
    for deal in range(1, 5):
        game = aimless(game_id, deal, 30).branch()
        while moves := advise(game.branch()).moves:
            game.play(moves[0])
            assert game.position not in game.positions[:-1]


def test_a_card_is_not_taken_back_if_the_next_plan_would_send_it_home(monkeypatch):
    game = arranged("klondike-3", t1="<2C> 7H", t2="8S", t3="6D", fC="AC 3C 4C 6C 5C")
    five, seven = (bit_of(STANDARD.card(name)) for name in ("5C", "7H"))

    def dithering(_player, start):
        yield 0
        first = -five if start[2] & five else five
        return [Candidate(0.6, start, ((first,), (-seven,))), Candidate(0.5, start, ((-seven,),))]

    monkeypatch.setattr(Player, "candidates", dithering)
    monkeypatch.setattr(Player, "steps", lambda _player, _start, way: [*sum(way.path, ())])
    assert finished(plans.planning(game.rules, game.position, deep=False)).moves == [
        Move("t1", "t2")
    ]


@pytest.mark.parametrize("game_id", GAMES)
def test_every_game_is_advised_and_analysed(game_id):
    deal, line = shortest_win(game_id)
    game, estimated = played(game_id, deal, line[:3]), game_id in ESTIMATED
    plan, report = advise(game), analyse(game)
    assert game.branch(plan.moves).moves
    assert report.chances[3:] == ([plan.chance] if estimated else [])
    assert (plan.chance is not None) == estimated
    assert advise(played(game_id, deal, line)) == ([], 1.0 if estimated else None)


@pytest.mark.parametrize(
    ("game", "deep", "pauses"),
    [
        (blundered(), True, 30),
        (careless("yukon", 1), True, 30),
        *((opening(any_move(game_id, 1), 4), False, 5) for game_id in CLEARING),
    ],
)
def test_long_work_pauses_often_and_only_moves_forward(game, deep, pauses):
    for work in (advising(Game.deal(game.rules.id, 1), deep), analysing(game)):
        progress = list(work)
        assert len(progress) > pauses
        assert progress == pytest.approx(sorted(progress))
        assert 0 <= progress[0] <= progress[-1] <= 1


def test_the_weights_load_from_the_wheel(tmp_path):
    (tmp_path / WHEEL_NAME).write_bytes(engine_wheel(ROOT))
    code = (
        f"import sys; sys.path.insert(0, {WHEEL_NAME!r}); import engine.coach as c, engine as e;"
        "assert '.whl' in e.__file__; print(c.advise(e.Game.deal('klondike-3', 1)).chance)"
    )
    printed = subprocess.check_output([sys.executable, "-I", "-c", code], cwd=tmp_path)
    assert float(printed) == advise(Game.deal("klondike-3", 1)).chance


# Reviews.


def test_a_blunder_is_named_with_its_reason_and_a_better_plan():
    game = blundered()
    chances, [mistake] = analyse(game)
    assert (mistake.move, mistake.unseen_stock) == (1, True)
    assert mistake.reason == ("lost-reach", {"card": "8D", "card_lost": "JD"})
    assert chances[0] - chances[1] > BLAME
    assert finished(weighing(game, 0, game.moves)) == mistake.loss > BLAME
    assert finished(weighing(game, 0, mistake.better)) == 0
    assert finished(weighing(game, 0, ["s"])) < BLAME


def test_after_a_whole_pass_every_stock_card_has_been_seen():
    game = careless("klondike-3", 5_000_012)
    passed = next(i for i, position in enumerate(game.positions) if not position[STOCK])
    late = [mistake for mistake in analyse(game).mistakes if mistake.move > passed]
    assert {mistake.unseen_stock for mistake in late} == {False}


def test_following_deep_advice_is_never_blamed():
    game = Game.deal("klondike-3", 3)
    for _ in range(4):
        for move in advise(game, deep=True).moves:
            game.play(move)
    assert analyse(game).mistakes == []


@pytest.mark.parametrize(
    ("piles", "move", "better", "words"),
    [
        (
            {
                "t1": "<2C> KS",
                "w": "KH",
                "t2": "3C",
                "t3": "3D",
                "t4": "3H",
                "t5": "3S",
                "t6": "5C",
            },
            "w-t7",
            "t1-t7",
            "KH took the last empty column, which the better plan gives to KS.",
        ),
        (
            {"t1": "<2C> KS", "w": "KH"},  # Other columns are empty, so no king is shut out.
            "w-t7",
            "t1-t7",
            "The better plan moves KS, and turns over the card under it.",
        ),
        (
            {"t1": "<2C> 7H", "t2": "8S", "w": "7D"},
            "w-t2",
            "t1-t2",
            "7D took the place on 8S that the better plan needs for 7H.",
        ),
        (
            {"t1": "<5C> 3S", "fS": "AS 2S", "w": "2H"},
            "w-t1",
            "t1-fS",
            "2H buried 3S, which the better plan sends home.",
        ),
        (
            {"t1": "<5C> 2H", "t2": "3S", "fS": "AS 2S"},
            "t2-fS",
            "t1-t2",
            "3S went home, but the better plan needs it to hold 2H.",
        ),
        (
            {"t1": "<2C> 7H", "t2": "9H", "w": "8S", "s": "<4D> <4C> <4H>"},
            "s",
            "w-t2 t1-t2",
            "This draw passed 8S, which the better plan plays. The next pass will not bring it up.",
        ),
        (
            {"t1": "<2C> 7H", "t2": "9H", "t3": "<2D> JD", "t4": "QS", "w": "4C 8S AD"},
            "t3-t4",
            "w-fD w-t2 t1-t2",
            "The better plan takes AD from the stock, which brings 8S into reach.",
        ),
        (
            {"t1": "<2C> <2D> 7H", "t2": "8S", "t3": "<2H> JD", "t4": "QS"},
            "t3-t4",
            "t1-t2",
            "The better plan moves 7H, which has more face-down cards under it: 2.",
        ),
        (
            {"t1": "<2C> 4H", "t2": "5S", "t3": "TS", "t4": "9H", "w": "9D"},
            "t4-t3",
            "t1-t2",
            "9H left no place for 9D. The better plan keeps one open.",
        ),
        (
            {"t1": "<2C> 4H", "t2": "5S", "t3": "TS", "w": "4C 4D 9H", "s": "<6C> <AD> <6D> <6H>"},
            "w-t3",
            "t1-t2",
            "Taking 9H shifted the stock, so that the next pass will not bring up AD.",
        ),
    ],
)
def test_a_reason_says_what_is_on_the_table(piles, move, better, words):
    game = arranged("klondike-3", **piles)
    plan = game.branch(better.split()).moves
    assert str(explained(game.rules, game.position, game.branch([move]).moves[0], plan)[0]) == words


@pytest.mark.parametrize("at", [-1, 2, 0.5, True])
def test_weighing_refuses_a_move_that_was_never_played(at):
    with pytest.raises(PatienceError, match="not a move number from 0 to 1"):
        finished(weighing(blundered(), at, []))


def test_the_command_prints_the_review(capsys, tmp_path):
    (board := tmp_path / "board.txt").write_text(BLUNDER)
    command = ["review", "klondike-3", "--board", str(board), "--moves", "w-t4"]
    assert main(command) == 0
    assert "Move 1, w-t4 (8D), gave up about" in capsys.readouterr().out
    assert main([*command, "--json"]) == 0
    printed = json.loads(capsys.readouterr().out)
    assert printed["chances"] == analyse(blundered()).chances
    assert printed["mistakes"][0]["kind"] == "lost-reach"


# Avoidable, or bad luck.


def test_a_loss_with_nothing_hidden_was_avoidable():
    assert finished(judging(aimless("freecell", 1, 1), 1, [])) == Blame(avoidable=True)


def test_with_no_chances_bad_luck_takes_a_win_elsewhere_and_no_mistake():
    game = Game.deal("spider-1", 1)
    blame = finished(judging(game.branch([game.hint()]), 1, []))
    assert not blame.avoidable
    assert f"<{blame.card}>" in [card for cards in game.piles().values() for card in cards]
    dealt = game.branch(["s"])
    assert analyse(dealt).mistakes
    assert finished(judging(dealt, 1, [])) is None
    hopeless = arranged("spider-1", t1="<2S> <9S> 5S", t2="6S").branch(["t1-t2"])
    assert finished(judging(hopeless, 1, [])) is None


def test_a_move_into_a_dead_end_was_avoidable():
    game = arranged("klondike-3", t1="<2C> <2D> 7H", t2="8S", w="7D").branch(["w-t2"])
    assert finished(judging(game, 1, [Move("t1", "t2")])) == Blame(avoidable=True)


def test_bad_luck_names_a_card_that_would_win_from_another_place():
    game = careless("klondike-1", 4)
    proof = review(game, nodes=20_000)
    avoidable, card = finished(judging(game, proof.losing_move, proof.moves))
    assert not avoidable
    before = Game(game.entry, game.positions[proof.losing_move - 1])
    board, move = before.board(), game.moves[proof.losing_move - 1]
    others = [name for i in range(1, 8) for name in before.piles()[f"t{i}"] if "<" in name]
    swapped = (
        board.replace(other, "?").replace(f"<{card}>", other).replace("?", f"<{card}>")
        for other in others
    )
    tables = (Game.from_board("klondike-1", text).branch([move]) for text in swapped)
    assert any(solve(table, nodes=500).verdict == "winnable" for table in tables)


# The trainer.


@needs_compiler
@pytest.mark.parametrize("draw", [1, 3])
def test_the_trainer_and_the_engine_give_the_same_chances(draw):
    assert len(trained(draw)) == FEATURES == library().feature_count()
    weights = [weight / UNIT for weight in trained(draw)]
    plain = NativePlayer(draw, weights, HINT)
    deep = NativePlayer(draw, weights, HINT, GLANCE, SHORTLIST)
    for deal in range(1, 5):
        game = careless(f"klondike-{draw}", deal)
        tables = [Game(game.entry, position) for position in game.positions[::5]]
        for table in filter(face_down, tables):
            assert plain.chance(table.position) == pytest.approx(advise(table).chance)
        assert deep.chance(tables[1].position) == pytest.approx(advise(tables[1], True).chance)


@needs_compiler
def test_training_is_repeatable_across_an_interruption(tmp_path, monkeypatch, capsys):
    whole = train(3, 200, FIRST_DEAL, tmp_path / "whole.json", every=100)

    def interrupt(*_words, **_options):
        raise KeyboardInterrupt

    with monkeypatch.context() as patch:
        patch.setattr("builtins.print", interrupt)
        with pytest.raises(KeyboardInterrupt):
            train(3, 200, FIRST_DEAL, tmp_path / "parts.json", every=100)
    capsys.readouterr()
    assert train(3, 200, FIRST_DEAL, tmp_path / "parts.json", every=100) == whole
    assert capsys.readouterr().out.startswith("200 of 200 games")
    assert train(3, 200, FIRST_DEAL + 200, tmp_path / "parts.json", every=100) != whole
