"""How often Hint wins, and whether the grades mean anything."""

import random
from collections.abc import Iterator
from math import sqrt
from statistics import mean, median, quantiles
from time import process_time

from engine import Game
from engine.cards import face_down_count
from engine.coach import advise
from engine.records.dealt import GRADES
from engine.registry import GAMES
from tools import pool
from tools.players import by_hint, careless

HINT_DEALS = {"spider-1": 200, "spider-2": 200, "spider-4": 200, "freecell": 500}
# In these games Hint is measured beside `any_move`, on the same deals.
COMPARED_DEALS = {"golf": 1000, "tripeaks": 500, "pyramid": 500, "yukon": 500}
FIRST_HINT_DEAL = 2_000_001  # Tuning keeps to other deals.
UNDOS = 100
DEALS_A_GRADE = 100


def simple_player(game_id: str, deal: int) -> Game:
    return careless(game_id, deal, undos=UNDOS)


def any_move(game_id: str, deal: int) -> Game:
    """Moves cards at random, to any new position. It turns the stock only when it cannot."""
    game, rng = Game.deal(game_id, deal), random.Random(deal)
    rules, met = game.rules, set()
    while True:
        met.add(rules.canonical(here := game.position))
        moves = [m for m in game.legal_moves() if rules.canonical(rules.after(here, m)) not in met]
        if not moves:
            return game
        game.play(rng.choice([move for move in moves if move.target] or moves))


def share_won(wins: int, deals: int) -> str:
    """With Wilson's 95% interval, which stays honest near none and all."""
    z = 1.96
    middle = (wins + z * z / 2) / (deals + z * z)
    reach = z * sqrt(wins * (deals - wins) / deals + z * z / 4) / (deals + z * z)
    interval = f"{abs(middle - reach):.1%} to {middle + reach:.1%}"
    return f"{wins} of {deals}, {wins / deals:.1%} (95% interval {interval})"


def follow_hints(game: Game) -> list[float]:
    """Plays until Hint has nothing to say. Returns the CPU seconds that each plan took."""
    times = []
    while True:
        start = process_time()
        if list(game.hinting()):  # It pauses only if it has to make a new plan.
            times.append(process_time() - start)
        if not (move := game.hint()):
            return times
        game.play(move)


def follow_plans(game: Game) -> tuple[list[float], list[float]]:
    """The same play as `follow_hints`. Returns the times, and any chances that were estimated."""
    times, chances = [], []
    while not game.won:
        start = process_time()
        moves, chance = advise(game)
        times.append(process_time() - start)
        if chance:
            chances.append(chance)
        if not moves:
            break
        for move in moves:
            game.play(move)
    return times, chances


def hints() -> Iterator[str]:
    for game_id, deals in HINT_DEALS.items():
        wins, times = 0, []
        for deal in range(FIRST_HINT_DEAL, FIRST_HINT_DEAL + deals):
            game = Game.deal(game_id, deal)
            times += follow_hints(game)
            wins += game.won
        yield _hint_line(game_id, wins, deals, times)
    for game_id, deals in COMPARED_DEALS.items():
        yield from compared(game_id, range(FIRST_HINT_DEAL, FIRST_HINT_DEAL + deals))


def compared(game_id: str, deals: range) -> Iterator[str]:
    wins, times, cases = 0, [], []
    for deal in deals:
        game = Game.deal(game_id, deal)
        taken, chances = follow_plans(game)
        times += taken
        cases += [(chance, game.won) for chance in chances]
        wins += game.won
    yield _hint_line(game_id, wins, len(deals), times)
    baseline = sum(any_move(game_id, deal).won for deal in deals)
    yield f"{game_id}: any legal move wins {share_won(baseline, len(deals))}"
    for fifth in range(5):
        if band := [case for case in cases if min(int(case[0] * 5), 4) == fifth]:
            said, won = mean(case[0] for case in band), mean(case[1] for case in band)
            yield f"{game_id}: {len(band)} plans said {said:.1%} on average, and won {won:.1%}"


def _hint_line(game_id: str, wins: int, deals: int, times: list[float]) -> str:
    return (
        f"{game_id}: following Hint wins {share_won(wins, deals)}; a plan takes a median "
        f"{median(times) * 1000:.0f} ms of CPU, and one in 100 over "
        f"{quantiles(times, n=100)[-1] * 1000:.0f} ms"
    )


def grades() -> Iterator[str]:
    for game_id in GAMES:
        rows, parts = pool.read(pool.POOL, game_id), []
        for grade in GRADES:
            deals = [row["deal"] for row in rows if row["grade"] == grade][:DEALS_A_GRADE]
            games = [simple_player(game_id, deal) for deal in deals]
            hidden = mean(sum(map(face_down_count, game.position[:10])) for game in games)
            won = mean(game.won for game in games)
            parts.append(f"{grade} {won:.0%} won, {hidden:.1f} left face down")
            if game_id in COMPARED_DEALS:
                parts[-1] += f", {mean(by_hint(game_id, deal).won for deal in deals):.0%} by Hint"
        yield f"{game_id}: {'; '.join(parts)}"
