"""A position in which the player looks for the better move, and hears how they did."""

from collections.abc import Callable
from functools import partial
from typing import Literal, NamedTuple

from engine.advice.explaining import NEARLY_AS_GOOD
from engine.advice.principles import Choice
from engine.advice.report import BLAME, Mistake
from engine.advice.review import is_harmless
from engine.advice.sight import as_seen, is_turning
from engine.coach.questions import weighing
from engine.game import Game
from engine.moves import Move
from engine.piles import Position
from engine.work import Work

Mark = Literal["better", "so-far", "same", "no-better"]


class Exercise(NamedTuple):
    start: Position
    judge: Callable[[list[Move]], Work[Mark]]  # It is given the moves made since the start.
    answer: list[Move]


def second_try(game: Game, mistake: Mistake) -> Exercise:
    start = game.positions[mistake.move - 1]
    return Exercise(start, partial(_judging, game, mistake), mistake.better)


def _judging(game: Game, mistake: Mistake, moves: list[Move]) -> Work[Mark]:
    """It is decided once a card turns over, the answer is met, or chance has been given up."""
    at, rules = mistake.move - 1, game.rules
    start = Game(game.entry, game.positions[at])
    tried = start.branch(moves)
    reached = rules.canonical(tried.position)
    if reached == rules.canonical(game.positions[at + 1]):
        return "same"
    last = Choice(rules, as_seen(rules, game.positions[:at] + tried.positions)[-2], moves[-1])
    decided = is_turning(rules, last.reached) or tried.won
    if reached in map(rules.canonical, start.branch(mistake.better).positions[1:]):
        return "better" if last.goal or decided else "so-far"
    if (yield from weighing(game, at, moves)) > max(NEARLY_AS_GOOD * mistake.loss, BLAME / 2):
        return "no-better"
    return "better" if decided or not (rules.hides_cards or is_harmless(last)) else "so-far"
