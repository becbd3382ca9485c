"""Putting a game's own advice to work, on only what the player could see of it."""

from collections.abc import Iterable

from engine.advice.report import Plan, Report, Weighed
from engine.errors import PatienceError, excerpt
from engine.game import Game
from engine.moves import Move
from engine.work import Work, finished


def advise(game: Game, deep: bool = False) -> Plan:
    """The best plan from here. `deep` looks one turned card further."""
    return finished(advising(game, deep))


def analyse(game: Game) -> Report:
    """The estimated chance after each move played, and the mistakes among them."""
    return finished(analysing(game))


def advising(game: Game, deep: bool = False) -> Work[Plan]:
    advice = game.entry.advice
    if game.won:
        return Plan([], 1.0 if advice.estimates_chances else None)
    return (yield from advice.planning(advice.sight(game.positions), deep=deep))


def analysing(game: Game) -> Work[Report]:
    advice = game.entry.advice
    return (yield from advice.reviewing(advice.sight(game.positions), game.moves))


def weighing(game: Game, at: int, moves: Iterable[Move | str]) -> Work[float]:
    """The estimated chance given up by playing `moves` after the game's first `at`.

    They are judged as far as the first that turns a card over. It is 0 where chances are not
    estimated.
    """
    return (yield from weighed(game, checked_move(game, at, first=0), moves)).loss


def weighed(game: Game, at: int, moves: Iterable[Move | str]) -> Work[Weighed]:
    advice, tried = game.entry.advice, Game(game.entry, game.positions[at]).branch(moves)
    return advice.weighing(advice.sight(tried.positions), tried.moves)


def checked_move(game: Game, number: object, first: int) -> int:
    last = len(game.positions) - 1
    if not isinstance(number, int) or isinstance(number, bool) or not first <= number <= last:
        raise PatienceError.because("no-such-move", text=excerpt(number), first=first, last=last)
    return number
