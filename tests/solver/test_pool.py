import pytest

from engine import Game
from engine.records.dealt import GRADES
from engine.registry import GAMES
from tests.support.reference import link, played, shortest_win
from tests.support.tab import Tab
from tools import pool
from tools.bench.play import simple_player
from tools.players import careless

pytestmark = pytest.mark.sweep


@pytest.mark.parametrize("game_id", GAMES)
def test_every_line_in_the_pool_wins(game_id):
    rows = pool.read(pool.POOL, game_id)
    assert len({row["deal"] for row in rows}) == len(rows) >= GAMES[game_id].grading.pool_size
    for row in rows:
        assert played(game_id, row["deal"], row["moves"].split()).won, row["deal"]
        assert row["source"] in ("solver", "player")
    assert min(sum(row["grade"] == grade for row in rows) for grade in GRADES) >= 25


@pytest.mark.parametrize("game_id", ["klondike-1", "klondike-3", "freecell"])
def test_a_simple_player_wins_more_easy_deals_than_hard_ones(game_id):
    rows = pool.read(pool.POOL, game_id)

    def wins(grade):
        deals = [row["deal"] for row in rows if row["grade"] == grade][:60]
        return sum(simple_player(game_id, deal).won for deal in deals)

    assert wins("easy") > 1.3 * wins("hard")


@pytest.mark.parametrize("game_id", ["golf", "tripeaks", "pyramid"])
def test_a_careless_player_wins_far_more_easy_deals_than_hard_ones(game_id):
    rows = pool.read(pool.POOL, game_id)

    def wins(grade):
        deals = [row["deal"] for row in rows if row["grade"] == grade]
        return sum(
            careless(game_id, deal).won for deal in deals[: 150 if game_id == "golf" else 20]
        )

    assert wins("easy") > 2 * wins("hard") + 2


def test_the_command_makes_the_pool_that_ships(tmp_path):
    games = ["klondike-1", "klondike-3", "freecell", "spider-1", "golf", "tripeaks", "pyramid"]
    assert pool.main(["make", *games, "--size=4", f"--pool={tmp_path}"]) == 0
    for game_id in games:
        assert pool.read(tmp_path, game_id) == pool.read(pool.POOL, game_id)[:4]


def test_only_uncoached_wins_that_replay_are_admitted(tmp_path, capsys):
    deal, line = shortest_win("klondike-3")
    win = link("klondike-3", deal, line)
    for source, cause in (
        (link("klondike-3", deal, line[:-1]), "do not win"),
        (link("klondike-3", deal + 1, line), "not legal"),
        (win + "&coach=1", "coach was used"),
    ):
        assert pool.main(["admit", source, f"--pool={tmp_path}"]) == 1
        assert cause in capsys.readouterr().out
    assert pool.read(tmp_path, "klondike-3") == []

    tab = Tab(win.partition("&moves")[0])
    tab.play(line)
    tab.follow(link("freecell", 1))
    tab.ask("Show a winning move")
    while not tab.game.won:
        tab.play([tab.pointed_out()])
        tab.ask("Show a winning move")
    (tmp_path / "backup.json").write_bytes(tab.export())
    pool.main(["admit", str(tmp_path / "backup.json"), f"--pool={tmp_path}"])
    (row,) = pool.read(tmp_path, "klondike-3")
    assert (row["source"], row["moves"].split()) == ("player", line)
    assert Game.deal("klondike-3", row["deal"]).branch(line).won
    assert pool.read(tmp_path, "freecell") == []
