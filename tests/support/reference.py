import json
from functools import lru_cache
from pathlib import Path

from engine import Game
from engine.formats.diagram import arrange
from engine.registry import GAMES
from engine.taps import finishing_moves
from tools import pool
from tools.players import careless

DATA = Path(__file__).parent.parent / "data"


def _rows(name):
    files = sorted(DATA.glob(f"*{name}"), key=lambda path: len(path.name))
    return [_as_text(json.loads(line)) for path in files for line in path.read_text().splitlines()]


def _as_text(row):
    """The later files hold lists where the earlier hold text, which leaves out empty piles."""
    if isinstance(row.get("choices"), list):
        row["choices"] = " ".join(map(str, row["choices"]))
    if isinstance(next(iter(row.get("piles", {}).values()), ""), list):
        row["piles"] = {name: " ".join(cards) for name, cards in row["piles"].items() if cards}
    return row


DEALS = _rows("deals.jsonl")
LINES = _rows("winning-lines.jsonl")


def row_id(row):
    return f"{row['game']}-{row['deal']}"


def shortest_win(game_id):
    """A deal number and a line that wins it."""
    rows = [row for row in LINES if row["game"] == game_id] or pool.read(pool.POOL, game_id)
    row = min(rows, key=lambda row: len(row["moves"].split()))
    return row["deal"], row["moves"].split()


def link(game_id, deal, moves=()):
    start = f"#game={game_id}&deal={deal}"
    return f"{start}&moves={','.join(map(str, moves))}" if moves else start


def played(game_id, deal, moves):
    game = Game.deal(game_id, deal)
    for move in moves:
        game.play(move)
    return game


def careless_play(game_id, deal, limit=2000):
    """The game after careless play until nothing tempts it, or for `limit` moves."""
    return played(game_id, deal, _careless(game_id, deal).moves[:limit])


_careless = lru_cache(maxsize=64)(careless)


def until_finish(game_id):
    """A deal, and a winning line cut where Finish is first offered."""
    deal, line = shortest_win(game_id)
    game = Game.deal(game_id, deal)
    for move in line:
        if finishing_moves(game.rules, game.position):
            return deal, game.moves
        game.play(move)
    raise AssertionError("Finish is never offered")


def arranged(game_id, **piles):
    """A made-up position: `t1="<5C> 4H"`. Piles that are not named are empty."""
    return Game(GAMES[game_id], arrange(GAMES[game_id].rules, piles))


def visible(game):
    """The piles as a player sees them: None for a face-down card."""
    piles = game.piles().items()
    return {name: [None if "<" in card else card for card in cards] for name, cards in piles}
