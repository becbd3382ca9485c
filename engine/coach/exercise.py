"""A position in which the player looks for the better move, and hears how they did."""

from collections.abc import Callable
from functools import partial
from typing import Literal, NamedTuple

from engine.cards import HIDDEN
from engine.coach import BLAME, Mistake, analysing, weighing
from engine.game import Game
from engine.moves import Move
from engine.piles import Position
from engine.work import Work


class Mark(NamedTuple):
    outcome: Literal["better", "so-far", "no-better"]
    loss: float = 0  # It is 0 where chances are not estimated.


class Exercise(NamedTuple):
    start: Position
    judge: Callable[[list[Move]], Work[Mark]]  # It is given the moves made since the start.
    answer: list[Move]


def second_try(game: Game, mistake: Mistake) -> Exercise:
    return Exercise(
        game.positions[mistake.move - 1], partial(_judging, game, mistake), mistake.better
    )


def _judging(game: Game, mistake: Mistake, moves: list[Move]) -> Work[Mark]:
    """It is decided once a card turns over, a row is dealt, or chance has been given up."""
    at, rules = mistake.move - 1, game.rules
    if moves == [game.moves[at]]:
        return Mark("no-better", mistake.loss)
    if (loss := (yield from weighing(game, at, moves))) >= BLAME:
        return Mark("no-better", loss)
    start = Game(game.entry, game.positions[at])
    tried, better = start.branch(moves), start.branch(mistake.better)
    if not moves[-1].target and rules.pile(moves[-1].source).deals:
        return Mark("no-better" if (yield from analysing(tried)).mistakes else "better")
    matched = rules.canonical(better.position) == rules.canonical(tried.position)
    return Mark("better" if matched or _hidden(tried) < _hidden(start) or tried.won else "so-far")


def _hidden(game: Game) -> int:
    seen = game.entry.advice.sight([game.position]).position
    return b"".join(game.rules.cards(seen)).count(HIDDEN)
