import random
from functools import partial
from itertools import accumulate

import pytest
from engine.advice.onward import onward
from hypothesis import given, settings
from hypothesis import strategies as st

from engine import Game, Move
from engine.advice import freecell_plan, spider_plan
from engine.cards import FACE_DOWN, face_down_count
from engine.registry import GAMES
from engine.work import finished
from tests.support.reference import arranged
from tools.players import careless

SPIDERS = ["spider-1", "spider-2", "spider-4"]


def reloaded(game):
    """The same game and history, with no memory of a plan."""
    return Game(game.entry, game.positions[0]).branch(game.moves)


def followed(game, *, reloading=False):
    """The game once Hint has no more to say. Every move must be legal and lead somewhere new."""
    met = {game.rules.canonical(game.position)}
    while move := game.hint():
        game.play(move)
        assert game.rules.canonical(game.position) not in met
        met.add(game.rules.canonical(game.position))
        game = reloaded(game) if reloading else game
    return game


def plan_for(game):
    advice = game.entry.advice
    return finished(advice.planning(advice.sight(game.positions)))


def review_of(game):
    advice = game.entry.advice
    return finished(advice.reviewing(advice.sight(game.positions), game.moves))


@pytest.mark.parametrize(
    ("game_id", "deals", "least"), [("spider-1", 4, 3), ("spider-2", 3, 1), ("freecell", 40, 40)]
)
def test_following_hints_wins_often_and_never_loops(game_id, deals, least):
    assert sum(followed(Game.deal(game_id, n)).won for n in range(1, deals + 1)) >= least


@pytest.mark.parametrize("game_id", ["spider-1", "spider-4", "freecell"])
def test_hints_never_loop_though_the_plan_is_lost_after_every_move(game_id):
    game = followed(Game.deal(game_id, 1), reloading=True)
    assert game.won or (game_id != "freecell" and not game.piles()["s"])
    assert len(game.moves) < 200


def test_a_spider_plan_stops_at_the_first_card_that_it_could_not_know():
    game = Game.deal("spider-2", 2)
    while game.piles()["s"]:
        plan, unseen = plan_for(game), []
        assert plan.chance is None
        before = sum(map(face_down_count, game.position))
        for move in plan.moves:
            game.play(move)
            unseen.append(sum(map(face_down_count, game.position)))
        assert unseen[-1] < before
        assert set(unseen[:-1]) <= {before}


def test_a_freecell_plan_is_a_win_and_pauses_on_the_way():
    game = Game.deal("freecell", 1)
    advice = game.entry.advice
    progress = list(advice.planning(advice.sight(game.positions)))
    assert len(progress) > 1
    assert progress == sorted(progress)
    assert 0 <= progress[0] < progress[-1] <= 1
    assert game.branch(plan_for(game).moves).won


def there_and_back(game, plans):
    """Hint's plan, when a planner has one plan if left alone and another if kept out of places."""

    def planner(position, avoid):
        yield 0
        return [Move.parse(move) for move in plans[bool(avoid)].split()]

    moves = finished(onward(game.rules, game.entry.advice.sight(game.positions), planner))
    return " ".join(map(str, moves))


def test_a_plan_goes_back_only_when_there_is_no_other_way_on_and_not_for_ever():
    game = arranged("freecell", t1="8S 7H", t2="8C", t3="KD").branch(["t1-t2"])
    assert there_and_back(game, ["t3-c1", "t3-c2"]) == "t3-c1"
    assert there_and_back(game, ["t2-t1 t3-c1", "t3-c2"]) == "t3-c2"
    assert there_and_back(game, ["t2-t1 t3-c1", ""]) == "t2-t1 t3-c1"
    for move in ["t2-t1", "t1-t2"] * 2:
        game.play(move)
    assert there_and_back(game, ["t2-t1 t3-c1", ""]) == ""


@pytest.mark.parametrize(
    ("game", "planner"),
    [
        (Game.deal("freecell", 1), freecell_plan.plan),
        (
            arranged("spider-2", t1="<2S> 9H 5S", t2="6S", t3="TH"),
            partial(spider_plan.plan, weights=spider_plan.Weights()),
        ),
    ],
    ids=["freecell", "spider"],
)
def test_a_search_keeps_out_of_the_positions_that_it_is_told_to(game, planner):
    rules, seen = game.rules, game.entry.advice.sight(game.positions).position

    def passed(avoid):
        moves = finished(planner(rules, position=seen, avoid=avoid))
        return [rules.canonical(p) for p in accumulate(moves, rules.after, initial=seen)]

    first = passed([])[1]
    detour = passed([first])
    assert len(detour) > 1
    assert first not in detour


def reshuffled(game, rng):
    """The same position to the eye, with the unseen cards in other places."""
    rules = game.rules
    stock_is_known = game.entry.family.name == "klondike" or rules.passes_left(game.position) in (
        0,
        1,
    )
    piles = [bytearray(cards) for cards in game.position]
    places = [
        (i, depth)
        for i, cards in enumerate(piles)
        for depth, card in enumerate(cards)
        if card & FACE_DOWN and not (rules.piles[i].kind == "stock" and stock_is_known)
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


@settings(max_examples=20)
@given(
    st.sampled_from(SPIDERS), st.integers(1, 2**31 - 1), st.integers(0, 80), st.integers(0, 2**32)
)
def test_shuffling_what_is_unseen_changes_no_spider_plan_or_review(game_id, deal, length, seed):
    game = Game.deal(game_id, deal).branch(careless(game_id, deal).moves[:length])
    unseen = [card for cards in game.position for card in cards if card & FACE_DOWN]
    swap = dict(zip(unseen, random.Random(seed).sample(unseen, len(unseen)), strict=True))
    start = tuple(bytes(swap.get(card, card) for card in cards) for cards in game.positions[0])
    other = Game(game.entry, start).branch(game.moves)
    assert plan_for(other) == plan_for(game)
    assert review_of(other) == review_of(game)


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


def test_with_many_gaps_the_hint_fills_them_all_then_deals():
    runs = {"t1": "KS QS JS TS 9S 8S", "t2": "KS QS JS TS 9S 8S"}
    game = arranged("spider-1", **runs, s="<AS> " * 5 + "<2S> " * 5)
    moves = plan_for(game).moves
    assert (len(moves), str(moves[-1])) == (9, "s")
    assert not game.branch(moves).piles()["s"]


def dealt_onto(**columns):
    """A game of one deal. The columns that are not named hold cards that nothing can use."""
    idle = dict(zip((f"t{n}" for n in range(10, 2, -1)), ["AC", "AD", "AH", "KC"] * 2, strict=True))
    stock = "<3C> <3D> <3H> <7C> <7D> " * 2
    return arranged("spider-4", **(idle | columns), s=stock).branch(["s"])


@pytest.mark.parametrize(
    ("columns", "better", "words"),
    [
        (
            {"t1": "<9D> 5H", "t2": "6S"},
            "t1-t2",
            "turned over the face-down card under 5H in column 1",
        ),
        ({"t1": "<9D> 9C 5S", "t2": "6S"}, "t1-t2", "joined 5S to 6S in suit"),
        (
            {"t1": "5S", "t2": "6S", "t3": "9H 9C"},
            "t1-t2",
            "emptied column 1 and joined 5S to 6S in suit",
        ),
        (
            {"t1": "KS QS JS TS 9S 8S 7S 6S", "t2": "9C 5S 4S 3S 2S AS"},
            "t2-t1x5",
            "finished a suit, from KS to the ace",
        ),
    ],
)
def test_a_deal_is_a_mistake_when_a_better_plan_was_in_sight(columns, better, words):
    chances, [mistake] = review_of(dealt_onto(**columns))
    assert (chances, mistake.move, mistake.loss) == ([], 1, 0)
    assert " ".join(map(str, mistake.better)) == better
    assert str(mistake.reason) == f"Before dealing, you could have {words}."


@pytest.mark.parametrize(
    "columns",
    [
        {"t1": "<9D> 5H", "t2": "9S"},
        {"t1": "<9D> 9C 5H", "t2": "6S"},  # A move, but no gain.
        {"t1": "<9D> 6H 5H", "t2": "6H"},  # One link for another.
    ],
)
def test_a_deal_is_no_mistake_when_nothing_was_to_be_gained(columns):
    assert review_of(dealt_onto(**columns)).mistakes == []


def test_the_review_blames_careless_deals_and_none_of_hints():
    game = careless("spider-1", 1)
    mistakes = review_of(game).mistakes
    assert mistakes
    for mistake in mistakes:
        assert str(game.moves[mistake.move - 1]) == "s"
        Game(game.entry, game.positions[mistake.move - 1]).branch(mistake.better)
    assert review_of(followed(Game.deal("spider-1", 1))).mistakes == []
