"""How often Yukon's Hint wins, and whether its estimated chances come true.

python -m tools.measure_yukon [--deals N]
"""

import argparse
import random
from statistics import fmean, quantiles
from time import process_time

from engine import Game
from engine.coach import advise
from tools.bench.play import share_won
from tools.players import careless

FIRST_DEAL = 2_000_001
BANDS = 5


def aimless(deal: int) -> Game:
    """Takes any legal move that leads to a new position."""
    game, rng = Game.deal("yukon", deal), random.Random(deal)
    rules = game.rules
    met = {rules.canonical(game.position)}
    while moves := [
        move
        for move in game.legal_moves()
        if rules.canonical(rules.after(game.position, move)) not in met
    ]:
        game.play(rng.choice(moves))
        met.add(rules.canonical(game.position))
    return game


def hinted(deal: int, times: list[float]) -> tuple[bool, list[float]]:
    """Whether following Hint wins, and the chance that came with each plan."""
    game, chances = Game.deal("yukon", deal), list[float]()
    while True:
        started = process_time()
        plan = advise(game)
        if not game.won:
            times.append(process_time() - started)
        if not plan.moves:
            return game.won, chances
        chances.append(plan.chance or 0)
        for move in plan.moves:
            game.play(move)


def rate(results: list[bool]) -> str:
    return share_won(sum(results), len(results))


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("--deals", type=int, default=500)
    deals, times = range(FIRST_DEAL, FIRST_DEAL + parser.parse_args().deals), list[float]()
    games = [hinted(deal, times) for deal in deals]
    print("Hint:", rate([won for won, _ in games]))
    print("Careless:", rate([careless("yukon", deal).won for deal in deals]))
    print("Any new move:", rate([aimless(deal).won for deal in deals]))
    cuts = quantiles(times, n=100)
    print(f"A plan: median {cuts[49] * 1000:.1f} ms, slowest 1% over {cuts[98] * 1000:.0f} ms")
    said = [(chance, won) for won, chances in games for chance in chances]
    for band in range(BANDS):
        if pairs := [pair for pair in said if min(int(pair[0] * BANDS), BANDS - 1) == band]:
            mean, won = map(fmean, zip(*pairs, strict=True))
            print(f"{len(pairs)} plans with a mean estimate of {mean:.1%} won {won:.1%}")


if __name__ == "__main__":
    main()
