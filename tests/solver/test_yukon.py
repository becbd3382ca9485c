import random
from collections import Counter

from engine.search.yukon_table import loosened, steps_from, table_of

from engine import Game
from engine.cards import face_down
from engine.registry import GAMES
from engine.search import yukon
from engine.solver import solve
from tests.support.endgames import exhaustive
from tests.support.reference import arranged
from tools import pool


def endgame(rng):
    """Few cards leave too much room to lose, so they are heaped up, or every column is taken."""
    entry = GAMES["yukon"]
    suits = [entry.rules.deck.cards[13 * i : 13 * i + 13] for i in range(4)]
    heights = [rng.randint(rng.choice([5, 7, 9]), 12) for _ in suits]
    rest = [card for suit, height in zip(suits, heights, strict=True) for card in suit[height:]]
    rng.shuffle(rest)
    columns, used = [b""] * 7, rng.choice([2, 3, 4, 7, 7])
    for i, card in enumerate(rest):
        columns[i if i < used else rng.randrange(min(used, 3))] += bytes((card,))
    cuts = [rng.randrange(len(column) or 1) for column in columns]
    columns = [face_down(c[:cut]) + c[cut:] for c, cut in zip(columns, cuts, strict=True)]
    return Game(entry, (*columns, *(s[:height] for s, height in zip(suits, heights, strict=True))))


def played_badly(rng):
    """Unlike an endgame, it still has its low cards."""
    game = Game.deal("yukon", rng.randint(1, 10**5))
    for _ in range(rng.randint(10, 50)):
        if moves := game.legal_moves():
            game.play(rng.choice(moves))
    return game.branch()


def checked(make, count, limit):
    rng, tally = random.Random(1), Counter()
    for _ in range(count):
        game = make(rng)
        if truth := exhaustive(game, limit):
            assert solve(game, nodes=10**5).verdict == truth, game.piles()
            tally[truth] += 1
    return tally


def test_small_endgames_agree_with_exhaustive_search():
    tally = checked(endgame, 250, 300)
    assert min(tally["winnable"], tally["unwinnable"]) >= 25, tally


def test_games_played_badly_agree_with_exhaustive_search():
    assert checked(played_badly, 25, 300)["unwinnable"] >= 10


def test_no_position_on_a_winning_line_looks_hopeless():
    for row in pool.read(pool.POOL, "yukon")[:40]:
        game = Game.deal("yukon", row["deal"]).branch(row["moves"].split())
        assert not any(loosened(table_of(position)).stuck for position in game.positions)


def test_a_two_stays_while_an_ace_may_need_it():
    game = arranged("yukon", t1="2S", t2="2H AH 3H", fS="AS")
    advice, table = game.entry.advice, table_of(game.position)
    assert advice.safe_moves(game.position) == {}
    assert (1, 0, 2) in steps_from(table)
    game = arranged("yukon", t1="2S", t2="AC", fS="AS", fH="AH", fD="AD")
    assert sorted(map(str, advice.safe_moves(game.position).values())) == ["t1-fS", "t2-fC"]


def test_a_card_cannot_move_onto_a_parent_that_it_carries():
    carried = arranged("yukon", t1="<2C> 7H 8S")
    apart = arranged("yukon", t1="<2C> 7H", t2="8S")
    seven = carried.rules.deck.card("7H")
    assert seven in loosened(table_of(carried.position)).stuck
    assert seven not in loosened(table_of(apart.position)).stuck


def test_most_deals_are_decided_soon_with_short_lines():
    found = [solve(Game.deal("yukon", deal), nodes=1000) for deal in range(601, 631)]
    assert sum(each.verdict != "unknown" for each in found) >= 22
    assert max(len(each.moves) for each in found) <= 115


def test_a_search_that_runs_out_of_memory_could_not_tell(monkeypatch):
    monkeypatch.setattr(yukon, "_MOST", 20)
    assert solve(Game.deal("yukon", 1), nodes=10**5).verdict == "unknown"


def test_the_command_makes_the_pool_that_ships(tmp_path):
    assert pool.main(["make", "yukon", "--size=4", f"--pool={tmp_path}"]) == 0
    assert pool.read(tmp_path, "yukon") == pool.read(pool.POOL, "yukon")[:4]
