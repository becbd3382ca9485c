"""How often Hint wins, and whether the grades mean anything."""

from collections.abc import Iterator
from statistics import mean

from engine import Game
from engine.cards import face_down_count
from engine.records.dealt import GRADES
from engine.registry import GAMES
from tools import pool
from tools.players import careless

HINT_DEALS = {"klondike-1": 1000, "klondike-3": 1000, "freecell": 200, "spider-1": 200}
UNDOS = 100
DEALS_A_GRADE = 100


def simple_player(game_id: str, deal: int) -> Game:
    return careless(game_id, deal, undos=UNDOS)


def hints() -> Iterator[str]:
    for game_id, deals in HINT_DEALS.items():
        wins = 0
        for deal in range(1, deals + 1):
            game = Game.deal(game_id, deal)
            while move := game.hint():
                game.play(move)
            wins += game.won
        yield f"{game_id}: following Hint wins {wins / deals:.1%} of deals 1-{deals}"


def grades() -> Iterator[str]:
    for game_id in GAMES:
        rows, parts = pool.read(pool.POOL, game_id), []
        for grade in GRADES:
            deals = [row["deal"] for row in rows if row["grade"] == grade][:DEALS_A_GRADE]
            games = [simple_player(game_id, deal) for deal in deals]
            hidden = mean(sum(map(face_down_count, game.position[:10])) for game in games)
            won = mean(game.won for game in games)
            parts.append(f"{grade} {won:.0%} won, {hidden:.1f} left face down")
        yield f"{game_id}: {'; '.join(parts)}"
