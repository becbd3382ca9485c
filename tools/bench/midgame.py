"""The solver on four-suit Spider games that a careless player has begun, in Chromium."""

from collections import Counter
from collections.abc import Callable, Iterator

from engine.moves import TAP_STOCK
from tools.bench.solver import in_browser
from tools.bench.solving import UNSEEN
from tools.players import careless

GAME, DEALS, SECONDS = "spider-4", range(UNSEEN, UNSEEN + 20), 15


def _stages() -> dict[int, list[tuple[int, list[str]]]]:
    """For each deal of the stock, the games that got so far, played up to it."""
    stages: dict[int, list[tuple[int, list[str]]]] = {}
    for deal in DEALS:
        moves = careless(GAME, deal).moves
        taps = (i for i, move in enumerate(moves) if move == TAP_STOCK)
        for stage, tap in enumerate(taps, 1):
            stages.setdefault(stage, []).append((deal, list(map(str, moves[: tap + 1]))))
    return stages


def _summary(verdicts: Counter[str]) -> str:
    won, lost, total = verdicts["winnable"], verdicts["unwinnable"], verdicts.total()
    return (
        f"{(won + lost) / total:.0%} of {total} positions decided in {SECONDS} s "
        f"({won} won, {lost} proved lost)"
    )


def _measure(run: Callable[[str], str]) -> Iterator[str]:
    overall = Counter[str]()
    for stage, games in _stages().items():
        verdicts = Counter(
            run(f"solve(Game.deal({GAME!r}, {deal}).branch({moves}), {SECONDS}).verdict")
            for deal, moves in games
        )
        overall += verdicts
        yield f"{GAME} after deal {stage} of the stock: {_summary(verdicts)}"
    yield f"{GAME} in all: {_summary(overall)}"


def measure() -> Iterator[str]:
    return in_browser(_measure)
