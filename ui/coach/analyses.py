"""Filling in reviews, one at a time. The same moves are not analysed twice."""

from functools import partial
from typing import TYPE_CHECKING

from engine.game import Game
from engine.work import Work
from ui.coach.estimator import Estimator
from ui.coach.review import Review
from ui.kit.page import Page
from ui.session.session import Session

if TYPE_CHECKING:
    from engine.coach import Report

REPORTS_KEPT = 40


class Analyses:
    def __init__(self, page: Page, session: Session) -> None:
        self._session = session
        self._estimator = Estimator(page, "review")
        self._queue: list[Review] = []  # The first is being worked on.
        self._reports: dict[object, Report] = {}  # The oldest first.

    @property
    def progress(self) -> float:
        return self._estimator.progress

    def add(self, review: Review) -> None:
        if review.state == "studying":
            self._queue.append(review)
            if len(self._queue) == 1:
                self._start()

    def drop(self, review: Review) -> None:
        if review in self._queue:
            under_way = review is self._queue[0]
            self._queue.remove(review)
            if under_way:
                self._start()

    def _start(self) -> None:
        self._estimator.cancel()
        if self._queue:
            review = self._queue[0]
            work = review.studying(self._analysing)
            self._estimator.run(review.game.entry.family, work, partial(self._finish, review))

    def _analysing(self, game: Game) -> Work["Report"]:
        from engine.coach import analysing

        key, reports = (game.entry.id, game.positions[0], *game.moves), self._reports
        if key not in reports:
            reports[key] = yield from analysing(game)
            if len(reports) > REPORTS_KEPT:
                del reports[next(iter(reports))]
        return reports[key]

    def _finish(self, review: Review, done: bool | None) -> None:
        review.state = "done" if done else "failed"
        if review.mistakes:
            self._session.note_help(review.attempt.id, "review")
        # Only the proof can find a mistake where nothing is hidden.
        if done and (review.loss_search or review.game.won or review.hides_cards):
            self._session.note_reviewed(review.attempt.id, review.kinds())
        self.drop(review)
