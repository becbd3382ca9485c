"""Trying a mistake again: the invitation, how it went, and the ways on."""

from typing import TYPE_CHECKING

from engine.game import Game
from engine.moves import Move
from ui.coach.coach import Coach
from ui.coach.findings import Tried
from ui.coach.practice import Practice
from ui.screens.notes import Notes
from ui.session.session import Session
from ui.words import cards, names
from ui.words.catalogue import Reviewing

if TYPE_CHECKING:
    from engine.coach import Mistake
    from engine.coach.exercise import Exercise


class SecondTry:
    def __init__(self, session: Session, coach: Coach, notes: Notes) -> None:
        self._session, self._coach, self._notes = session, coach, notes
        self._exercise: Exercise
        self._played: Move  # The first time.
        self._at = 0

    def begin(self, game: Game, mistake: "Mistake") -> None:
        """`game` is the one that was reviewed. The one on the table has its moves up to there."""
        from engine.coach.exercise import second_try  # It came with the review's code.

        self._exercise, self._at = second_try(game, mistake), mistake.move - 1
        self._played = game.moves[self._at]
        self._invite()

    def say(self, found: Tried) -> None:
        outcome, loss = found.mark
        if outcome == "so-far":
            self._notes.say(Reviewing.SO_FAR, (Reviewing.SHOW_ME, self._show_better))
            return
        self._coach.practice = None
        if outcome == "better":
            self._notes.say(Reviewing.FOUND_IT)
            return
        words = Reviewing.NO_BETTER_BY if loss else Reviewing.NO_BETTER
        offers = (Reviewing.ONCE_MORE, self._invite), (Reviewing.SHOW_ME, self._show_better)
        self._notes.say(words.format(points=names.points(loss)), *offers)

    def _invite(self) -> None:
        self._start_over()
        played = cards.move_signs(self._session.game.rules, self._exercise.start, self._played)
        self._notes.say(
            Reviewing.FIND_IT.format(move=played), (Reviewing.SHOW_ME, self._show_better)
        )

    def _show_better(self) -> None:
        self._start_over().show_answer()
        start, _, better = self._exercise
        self._notes.say(cards.with_plan(Reviewing.BETTER, self._session.game.rules, start, better))

    def _start_over(self) -> Practice:
        coach = self._coach
        self._session.rewind(self._at)
        coach.dismiss()
        coach.practice = Practice(self._exercise, self._session, coach.questions)
        return coach.practice
