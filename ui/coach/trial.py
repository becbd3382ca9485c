"""A second try at a mistake: the player looks for the better move, and hears how they did."""

from typing import TYPE_CHECKING, NamedTuple

from engine.cards import HIDDEN
from engine.game import Game
from engine.moves import Move
from engine.piles import Position
from engine.work import Work
from ui.coach.findings import Tried

if TYPE_CHECKING:
    from engine.coach import Mistake


class Trial(NamedTuple):
    attempt_id: str
    start: Position
    played: Move  # What was played the first time.
    mistake: "Mistake"

    @property
    def at(self) -> int:
        return self.mistake.move - 1

    def is_on(self, attempt_id: str, game: Game) -> bool:
        return attempt_id == self.attempt_id and game.positions[self.at : self.at + 1] == [
            self.start
        ]

    def judging(self, game: Game) -> Work[Tried]:
        """It is settled once a card turns over, a row is dealt, or chance has been given up."""
        from engine.coach import BLAME, analysing, weighing

        moves = game.moves[self.at :]
        tried = Game(game.entry, self.start).branch(moves)
        if moves == [self.played]:
            return Tried("no-better", self.mistake.loss)
        loss = yield from weighing(game, self.at, moves)
        if loss >= BLAME:
            return Tried("no-better", loss)
        if not moves[-1].target and game.rules.pile(moves[-1].source).deals:
            report = yield from analysing(tried)
            return Tried("no-better" if report.mistakes else "better")
        better = Game(game.entry, self.start).branch(self.mistake.better).position
        matched = game.rules.canonical(better) == game.rules.canonical(tried.position)
        turned = _hidden(tried, tried.position) < _hidden(tried, self.start)
        return Tried("better" if matched or turned or tried.won else "so-far")


def _hidden(game: Game, position: Position) -> int:
    seen = game.entry.advice.sight([position]).position
    return b"".join(game.rules.cards(seen)).count(HIDDEN)
