"""Whether the mistakes named in Yukon are real, and lose what they are said to."""

import random
from collections.abc import Iterator
from math import sqrt
from statistics import mean, stdev

from engine import Game
from engine.coach import analyse
from tools.bench.fair import reshuffled
from tools.bench.play import FIRST_HINT_DEAL, follow_plans
from tools.players import careless

DEALS, RESHUFFLES = 300, 6
BANDS = ((0.1, 1.0), (0.1, 0.2), (0.2, 0.4), (0.4, 1.0))


def hint_wins(game: Game) -> bool:
    follow_plans(game)
    return game.won


def losses(deal: int) -> Iterator[tuple[float, float]]:
    """For each mistake, the loss said, and how much more often Hint wins after the better plan."""
    game, rng = careless("yukon", deal), random.Random(deal)
    for mistake in analyse(game).mistakes:
        at = mistake.move - 1
        before, move = Game(game.entry, game.positions[at]), game.moves[at]
        tables = [reshuffled(before, rng) for _ in range(RESHUFFLES)]
        better = mean(hint_wins(table.branch(mistake.better)) for table in tables)
        played = mean(hint_wins(table.branch([move])) for table in tables)
        yield mistake.loss, better - played


def main() -> None:
    deals = range(FIRST_HINT_DEAL, FIRST_HINT_DEAL + DEALS)
    cases = [case for deal in deals for case in losses(deal)]
    for low, high in BANDS:
        said, real = zip(*(case for case in cases if low < case[0] <= high), strict=True)
        print(
            f"yukon: {len(said)} mistakes of {low:.0%} to {high:.0%}: mean loss said "
            f"{mean(said):.1%}, played out {mean(real):.1%} "
            f"± {1.96 * stdev(real) / sqrt(len(real)):.1%}"
        )


if __name__ == "__main__":
    main()
