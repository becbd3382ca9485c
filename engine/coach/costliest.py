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


class _Lapse(NamedTuple):
    principles: list[str]
    cost: float
    game: int
    move: int


def habits(games: Iterable[Game]) -> list[Habit]:
    """The costliest first. There are none while the evidence is too little."""
    games = list(games)
    if len({game.entry for game in games}) > 1:
        raise PatienceError.because("mixed-games")
    return habits_in([summary(game, analyse(game)) for game in games])


def summary(game: Game, report: Report) -> Summary:
    last = len(game.positions) - 1
    found = {"play-on": (report.left, last)} if report.left and last else {}
    for each in sorted(report.losses, key=lambda each: each.loss):
        if each.principle:
            names = " ".join((each.principle, *each.also_broken))
            found[names] = found.get(names, (0, 0))[0] + each.loss, each.move
    return [(names, round(cost, 4), move) for names, (cost, move) in found.items()]


def habits_in(summaries: Sequence[Summary]) -> list[Habit]:
    """A move that breaks several principles counts only for the costliest of them."""
    if len(summaries) < FEWEST_GAMES:
        return []
    found = []
    rest = [
        _Lapse(names.split(" "), cost, index, move)
        for index, each in enumerate(summaries)
        for names, cost, move in each
    ]
    while rest:
        names = dict.fromkeys(lapse.principles[0] for lapse in rest)
        name = max(names, key=lambda name: sum(e.cost for e in rest if name in e.principles))
        own = [lapse for lapse in rest if name in lapse.principles]
        rest = [lapse for lapse in rest if name not in lapse.principles]
        games = {lapse.game for lapse in own}
        lost = sum(min(sum(e.cost for e in own if e.game == game), 1) for game in games)
        cost = lost / len(summaries)
        if len(games) >= FEWEST_TIMES and cost >= LEAST_COST:
            found.append(Habit(name, cost, _examples(name, own)))
    return sorted(found, key=lambda habit: -habit.cost)


def _examples(name: str, lapses: list[_Lapse]) -> list[tuple[int, int]]:
    """One a game. Those whose review names this principle come first."""
    worst: dict[int, int] = {}
    for lapse in sorted(
        lapses, key=lambda e: (e.principles[0] == name, e.cost, e.game), reverse=True
    ):
        worst.setdefault(lapse.game, lapse.move)
    return list(worst.items())
