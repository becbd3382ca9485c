"""An exercise on the table. Each move forward from its start is sent to be judged."""

from typing import TYPE_CHECKING

from engine.moves import Move
from engine.work import Work
from ui.coach.findings import Suggestion, Tried
from ui.coach.questions import Questions
from ui.session.session import Session

if TYPE_CHECKING:
    from engine.coach.exercise import Exercise


class Practice:
    def __init__(self, exercise: "Exercise", session: Session, questions: Questions) -> None:
        """The game on the table stands at the exercise's start."""
        self._exercise, self._session, self._questions = exercise, session, questions
        self._attempt_id = session.attempt.id
        self._began_at = self._judged_at = session.count

    @property
    def is_on_table(self) -> bool:
        session, at = self._session, self._began_at
        passed_start = session.game.positions[at : at + 1] == [self._exercise.start]
        return passed_start and session.attempt.id == self._attempt_id

    def judge_new_moves(self) -> None:
        session = self._session
        forward, self._judged_at = session.count > self._judged_at, session.count
        if forward:
            self._questions.estimate(self._judging(session.game.moves[self._began_at :]))

    def show_answer(self) -> None:
        start, _, answer = self._exercise
        self._questions.advice = Suggestion(start, answer[0], tuple(answer))
        self._session.note_hint()

    def _judging(self, moves: list[Move]) -> Work[Tried]:
        return Tried((yield from self._exercise.judge(moves)))
