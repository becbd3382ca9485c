"""The Klondike player that does not peek: its wins, its estimates and the mistakes that it names.

`python -m tools.bench.fair PART DRAW` runs one part, on as many deals as asked.
"""

import argparse
import random
from collections import Counter, defaultdict
from collections.abc import Iterator
from math import sqrt
from statistics import mean, median, quantiles
from time import process_time
from typing import TypeVar

from engine import Game
from engine.advice.fair.player import GLANCE, HINT, SHORTLIST
from engine.advice.fair.weights import UNIT, trained
from engine.cards import FACE_DOWN
from engine.coach import Mistake, advising, analysing
from engine.work import Work
from tools.players import careless
from tools.train.native import NativePlayer

T = TypeVar("T")
FIRST_DEAL = 2_000_001  # Nothing is trained or tuned on these.
RESHUFFLES = 200


class Stopwatch:
    """Processor time, for each piece of work and for each slice between its yields."""

    def __init__(self) -> None:
        self.wholes: list[float] = []
        self.slices: Counter[int] = Counter()  # By whole milliseconds, rounded up.

    def finished(self, work: Work[T]) -> T:
        start = process_time()
        try:
            while True:
                resumed = process_time()
                next(work)
                self.slices[int((process_time() - resumed) * 1000) + 1] += 1
        except StopIteration as done:
            self.slices[int((process_time() - resumed) * 1000) + 1] += 1
            self.wholes.append(process_time() - start)
            result: T = done.value
            return result

    def __str__(self) -> str:
        times = [seconds * 1000 for seconds in self.wholes]
        slow = sum(count for length, count in self.slices.items() if length > 5)
        return (
            f"median {median(times):.1f} ms, 95th percentile {quantiles(times, n=20)[-1]:.0f} ms, "
            f"longest {max(times):.0f} ms; {slow} of {self.slices.total()} slices over 5 ms, "
            f"longest {max(self.slices)} ms"
        )


def share(count: int, total: int) -> str:
    """With the half-width of its 95% interval."""
    part = count / total
    return f"{part:.1%} ± {196 * sqrt(part * (1 - part) / total):.1f} of {total}"


def hint(draw: int, deals: range, deep: bool = False) -> Iterator[str]:
    watch, wins = Stopwatch(), []
    tenths: dict[int, list[tuple[float, bool]]] = defaultdict(list)
    for deal in deals:
        game, chances = Game.deal(f"klondike-{draw}", deal), []
        # The position is all that the plan depends on, so the history is left out of the timing.
        while (plan := watch.finished(advising(game.branch(), deep))).moves:
            if plan.chance:  # Estimates of nothing would flatter the lowest tenth.
                chances.append(plan.chance)
            for move in plan.moves:
                game.play(move)
        wins += [len(game.moves)] * game.won
        for chance in chances:
            tenths[min(int(chance * 10), 9)].append((chance, game.won))
    yield f"won {share(len(wins), len(deals))}, in a median {median(wins or [0]):.0f} moves"
    yield f"a plan: {watch}"
    for _, cases in sorted(tenths.items()):
        said, won = (mean(column) for column in zip(*cases, strict=True))
        yield f"  said {said:.1%}, won {won:.1%}, {len(cases)} cases"


def deep(draw: int, deals: range) -> Iterator[str]:
    return hint(draw, deals, deep=True)


def native_deep(draw: int, deals: range) -> Iterator[str]:
    """The trainer's copy of the player. It is far quicker, but does not play through `Game`."""
    player = NativePlayer(draw, [w / UNIT for w in trained(draw)], HINT, GLANCE, SHORTLIST)
    wins = sum(player.wins(Game.deal(f"klondike-{draw}", deal).position) for deal in deals)
    yield f"won {share(wins, len(deals))}"


def reshuffled(game: Game, rng: random.Random) -> Game:
    """The same position to the eye, with the columns' face-down cards in other places."""
    hidden = bytes(card for column in game.position[:7] for card in column if card & FACE_DOWN)
    swap = bytes.maketrans(hidden, bytes(rng.sample(hidden, len(hidden))))
    return Game(game.entry, tuple(cards.translate(swap) for cards in game.position))


def played_out(player: NativePlayer, game: Game, mistake: Mistake, rng: random.Random) -> float:
    """How much more often Hint wins after the better plan than after the move."""
    before, gain = Game(game.entry, game.positions[mistake.move - 1]), 0
    for _ in range(RESHUFFLES):
        table = reshuffled(before, rng)
        gain += player.wins(table.branch(mistake.better).position)
        gain -= player.wins(table.branch([game.moves[mistake.move - 1]]).position)
    return gain / RESHUFFLES


def mistakes(draw: int, deals: range) -> Iterator[str]:
    player, watch = NativePlayer(draw, [w / UNIT for w in trained(draw)], HINT), Stopwatch()
    found = []
    for deal in deals:
        game, rng = careless(f"klondike-{draw}", deal), random.Random(deal)
        report = watch.finished(analysing(game))
        found += [(each, played_out(player, game, each, rng)) for each in report.mistakes]
    yield f"a review, over {len(deals)} games: {watch}"
    for kind in ["", *sorted({mistake.reason.code for mistake, _ in found})]:
        if cases := [(m.loss, real) for m, real in found if kind in ("", m.reason.code)]:
            said, real = (mean(column) * 100 for column in zip(*cases, strict=True))
            worse = share(sum(real > 0 for _, real in cases), len(cases))
            yield f"  {kind or 'all'}: really worse {worse}; said {said:.0f} points, lost {real:.0f}"


# Each part, and how many deals it plays in Draw 1 and in Draw 3.
PARTS = {
    "hint": (hint, {1: 2000, 3: 2000}),
    "mistakes": (mistakes, {1: 200, 3: 150}),
    "deep": (deep, {1: 300, 3: 1000}),
    "native-deep": (native_deep, {1: 2000, 3: 2000}),
}


def measure() -> Iterator[str]:
    for name, (part, counts) in PARTS.items():
        for draw, count in counts.items():
            yield f"{name}, Draw {draw}"
            yield from part(draw, range(FIRST_DEAL, FIRST_DEAL + count))


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.bench.fair")
    parser.add_argument("part", choices=PARTS)
    parser.add_argument("draw", type=int, choices=(1, 3))
    parser.add_argument("--deals", type=int, help="how many")
    parser.add_argument("--first", type=int, default=FIRST_DEAL, help="to tune, use 5000000 up")
    options = parser.parse_args()
    part, counts = PARTS[options.part]
    count = options.deals or counts[options.draw]
    for line in part(options.draw, range(options.first, options.first + count)):
        print(line, flush=True)


if __name__ == "__main__":
    main()
