"""The one question in flight, and its answer. Hints and chances are worked out on the page."""

from collections.abc import Callable
from typing import Protocol

from engine.errors import Reason
from engine.game import Game
from engine.work import Work
from ui.coach.estimator import Estimator
from ui.coach.findings import Chance, Failure, Finding, Suggestion, Winnable
from ui.kit.page import Page
from ui.session.session import Session


class Answerer(Protocol):
    @property
    def progress(self) -> float | None: ...
    def cancel(self) -> None: ...


class Questions:
    def __init__(self, page: Page, session: Session, subject: Callable[[], object]) -> None:
        """`subject` gives what a question would be about, if it were asked now."""
        self._session, self._subject = session, subject
        self._estimator = Estimator(page, "estimate")
        self._answerer: Answerer | None = None
        self._asked_about: object = None
        self._finding: Finding | None = None
        self.advice: Suggestion | Chance | Winnable | None = None  # The last that rings cards.

    @property
    def busy(self) -> bool:
        return self._answerer is not None

    @property
    def progress(self) -> float | None:
        """None until the work has started."""
        return self._answerer.progress if self._answerer else None

    def hint(self) -> None:
        if not self._session.game.won:
            self.estimate(self._hinting(self._session.game.copy()))

    def chances(self) -> None:
        self.estimate(_estimating_chance(self._session.game.copy()))

    def estimate(self, work: Work[Finding]) -> None:
        self.begin(self._estimator)
        self._estimator.run(self._session.entry.family, work, self.answer)

    def begin(self, answerer: Answerer) -> None:
        """In place of any earlier question. It is in flight until `answer` or `withdraw`."""
        self.withdraw()
        self._answerer, self._asked_about = answerer, self._subject()

    def answer(self, finding: Finding | None) -> None:
        """None if the code that would have answered did not load."""
        self._answerer, self._finding = None, Failure() if finding is None else finding
        match finding:
            case Suggestion() | Chance(obstacle=Reason()):
                self.advice = finding
            case Winnable(request, line) if line and request.topic == "winning-move":
                self.advice = finding

    def take_finding(self) -> Finding | None:
        finding, self._finding = self._finding, None
        return finding

    def withdraw(self) -> None:
        if self._answerer:
            self._answerer.cancel()
        self._answerer = self._finding = None

    def withdraw_if_stale(self) -> None:
        """An answer about a game that has changed since would mislead."""
        if self._asked_about != self._subject():
            self.withdraw()

    def _hinting(self, game: Game) -> Work[Finding]:
        from engine.coach.questions import hinting

        plan = yield from hinting(game)
        if plan.moves:
            self._session.note_hint()
        return Suggestion(game.position, next(iter(plan.moves), None), plan.reason)


def _estimating_chance(game: Game) -> Work[Finding]:
    from engine.coach import advising

    plan = yield from advising(game)
    return Chance(game.position, plan.chance or 0, plan.obstacle)
