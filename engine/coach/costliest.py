"""Habits: the principles that one player's games break at the greatest cost."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from engine.advice.report import Report
from engine.coach.questions import analyse
from engine.errors import PatienceError
from engine.game import Game
from engine.messages import Summary

FEWEST_GAMES = 5
FEWEST_TIMES = 3  # Games in which it shows. Fewer could be chance.
LEAST_COST = 0.005


class Habit(NamedTuple):
    principle: str
    cost: float  # An estimate of the share of games that it loses.
    examples: list[tuple[int, int]]  # Which game, from 0, and which move, from 1. The worst first.


def habits(games: Iterable[Game]) -> list[Habit]:
    """The costliest first. There are none while the evidence is too little."""
    games = list(games)
    if len({game.entry for game in games}) > 1:
        raise PatienceError.because("mixed-games")
    return habits_in([summary(game, analyse(game)) for game in games])


def summary(game: Game, report: Report) -> Summary:
    worst = {each.principle: each.move for each in sorted(report.losses, key=lambda m: m.loss)}
    last, costs = len(game.positions) - 1, report.costs().items()
    return [(name, round(cost, 4), worst.get(name, last)) for name, cost in costs if last]


def habits_in(summaries: Sequence[Summary]) -> list[Habit]:
    times: dict[str, list[tuple[float, int, int]]] = {}
    for index, each in enumerate(summaries if len(summaries) >= FEWEST_GAMES else ()):
        for name, cost, move in each:
            times.setdefault(name, []).append((cost, index, move))
    found = []
    for name, each_time in times.items():
        cost = sum(min(cost, 1) for cost, _, _ in each_time) / len(summaries)
        if len(each_time) >= FEWEST_TIMES and cost >= LEAST_COST:
            found.append(Habit(name, cost, [time[1:] for time in sorted(each_time, reverse=True)]))
    return sorted(found, key=lambda habit: -habit.cost)
