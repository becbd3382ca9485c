"""How often Hint wins, and whether the grades mean anything."""

from collections.abc import Iterator
from math import sqrt
from statistics import mean, median, quantiles
from time import process_time

from engine import Game
from engine.cards import face_down_count
from engine.coach import advise
from engine.records.dealt import GRADES
from tools import pool
from tools.players import careless

FIRST_DEAL = 2_000_001  # Training and tuning keep to other deals.
UNDOS = 100


def share_won(wins: int, deals: int) -> str:
    """With Wilson's 95% interval, which stays honest near none and all."""
    z = 1.96
    middle = (wins + z * z / 2) / (deals + z * z)
    reach = z * sqrt(wins * (deals - wins) / deals + z * z / 4) / (deals + z * z)
    interval = f"{abs(middle - reach):.1%} to {middle + reach:.1%}"
    return f"{wins} of {deals}, {wins / deals:.1%} (95% interval {interval})"


def follow_plans(game: Game) -> tuple[list[float], list[float]]:
    """Plays until Hint has nothing to say. Returns each plan's CPU seconds, and the chances."""
    times, chances = [], []
    while not game.won:
        start = process_time()
        plan = advise(game)
        times.append(process_time() - start)
        if plan.chance:
            chances.append(plan.chance)
        if not plan.moves:
            break
        for move in plan.moves:
            game.play(move)
    return times, chances


def hints(game_id: str, count: int) -> Iterator[str]:
    lengths, times, cases = [], [], []
    for deal in range(FIRST_DEAL, FIRST_DEAL + count):
        game = Game.deal(game_id, deal)
        taken, chances = follow_plans(game)
        times += taken
        cases += [(chance, game.won) for chance in chances]
        lengths += [len(game.moves)] * game.won
    yield (
        f"{game_id}: following Hint wins {share_won(len(lengths), count)}, in a median "
        f"{median(lengths or [0]):.0f} moves; a plan takes a median {median(times) * 1000:.0f} ms "
        f"of CPU, and one in 100 over {quantiles(times, n=100)[-1] * 1000:.0f} ms"
    )
    for fifth in range(5):
        if band := [case for case in cases if min(int(case[0] * 5), 4) == fifth]:
            said, won = mean(case[0] for case in band), mean(case[1] for case in band)
            yield f"{game_id}: {len(band)} plans said {said:.1%} on average, and won {won:.1%}"


def grades(game_id: str, count: int) -> Iterator[str]:
    rows, parts = pool.read(pool.POOL, game_id), []
    for grade in GRADES:
        deals = [row["deal"] for row in rows if row["grade"] == grade][: count // len(GRADES)]
        games = [careless(game_id, deal, undos=UNDOS) for deal in deals]
        hidden = mean(sum(map(face_down_count, game.position[:10])) for game in games)
        parts.append(f"{grade} {mean(g.won for g in games):.0%} won, {hidden:.1f} left face down")
    yield f"{game_id}: {'; '.join(parts)}"
