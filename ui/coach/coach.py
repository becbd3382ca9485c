"""The coach's state machine.

    IDLE -a proof-> RECALLING -no win on record-> THINKING -> ANSWERED -take_finding-> IDLE
    IDLE -an estimate-> ESTIMATING -> ANSWERED

Any change to the game that was asked about withdraws the question: the answer would mislead.
"""

from collections.abc import Callable
from enum import Enum, auto

from engine.game import Game
from engine.messages import Answer, Question, Reviewed, Solved
from engine.moves import Move
from engine.piles import Position
from engine.records.packing import pack, unpack
from engine.work import Work
from ui.coach.estimator import Estimator
from ui.coach.findings import (
    Chance,
    Failure,
    Finding,
    LossSearch,
    ProofRequest,
    Suggestion,
    Topic,
    Undecided,
    Unwinnable,
    Winnable,
)
from ui.coach.review import Review
from ui.coach.route import Routes
from ui.coach.trial import Trial
from ui.kit.page import Page
from ui.session.replay import Replay
from ui.session.session import Session
from ui.session.winnable import WinnableDeals
from ui.session.worker import Worker
from ui.table.marks import Pointing

FIRST_SECONDS, LONGEST_SECONDS = 6, 120
LONGER = 3  # Times as long, each time that it is asked to think longer.


class State(Enum):
    IDLE = auto()
    RECALLING = auto()  # Looking for a win on record.
    THINKING = auto()  # The worker is searching.
    ESTIMATING = auto()  # The page is, a slice at a time.
    ANSWERED = auto()


class Coach:
    def __init__(
        self,
        page: Page,
        session: Session,
        winnable: WinnableDeals,
        worker: Worker,
        watching: Callable[[], Replay | None],
    ) -> None:
        self._session, self._winnable, self._worker = session, winnable, worker
        self._watching = watching
        self._routes = Routes()
        self._estimator, self.student = Estimator(page, "estimate"), Estimator(page, "review")
        self.state = State.IDLE
        self._request: ProofRequest | None = None
        self._question: Question | None = None
        self._subject: object = None
        self._finding: Finding | None = None
        self._pointing: Pointing | None = None
        self._proved_lost: Position | None = None
        self._studied: Review | None = None
        self.trial: Trial | None = None
        self._tried_to = 0  # How many moves had been played when the trial was last judged.

    @property
    def busy(self) -> bool:
        return self.state not in (State.IDLE, State.ANSWERED)

    @property
    def progress(self) -> float | None:
        """None until the worker has started."""
        if self.state is State.ESTIMATING:
            return self._estimator.progress
        return self._worker.progress if self.state is State.THINKING else None

    def pointing_at(self, position: Position) -> Pointing | None:
        """What the table points out. It lasts until the table shows another position."""
        if self._pointing and self._pointing.position != position:
            self._pointing = None
        watched = self._watching()
        return watched.pointing() if isinstance(watched, Review) else self._pointing

    def is_following(self, move: Move) -> bool:
        """Whether a move is the proved one that is pointed out, or as good as the same."""
        pointing, rules = self._pointing, self._session.game.rules
        if not (pointing and pointing.proved and pointing.move):
            return False
        ours, theirs = (rules.after(pointing.position, m) for m in (pointing.move, move))
        return rules.canonical(ours) == rules.canonical(theirs)

    # Estimates.

    def hint(self) -> None:
        if not self._session.game.won:
            self._estimate(self._hinting(self._session.game.copy()))

    def chances(self) -> None:
        self._estimate(_estimating_chance(self._session.game.copy()))

    def try_again(self, trial: Trial) -> None:
        self.let_go()
        self.trial, self._tried_to = trial, trial.at

    def end_trial(self) -> None:
        self.trial = None

    def show_better(self) -> None:
        if self.trial:
            start, better = self.trial.start, self.trial.mistake.better
            self._pointing = Pointing(start, better[0], plan=tuple(better))

    def _hinting(self, game: Game) -> Work[Finding]:
        move = yield from game.hinting()
        if move:
            self._session.note_hint()
        self._pointing = Pointing(game.position, move)
        return Suggestion(move)

    def _estimate(self, work: Work[Finding]) -> None:
        self.withdraw()
        self.state, self._subject = State.ESTIMATING, self._current_subject()
        self._estimator.run(
            self._session.entry.family,
            work,
            lambda found: self._find(Failure() if found is None else found),
        )

    # Proofs.

    def ask(self, topic: Topic) -> None:
        """About the game being played."""
        self.ask_about(Replay(self._session.attempt, self._session.game.copy()), topic)

    def ask_about(self, replay: Replay, topic: Topic = "where-lost") -> None:
        self._begin(ProofRequest(topic, replay.attempt, replay.game, FIRST_SECONDS))

    def think_longer(self, request: ProofRequest) -> None:
        self._begin(request._replace(seconds=min(request.seconds * LONGER, LONGEST_SECONDS)))

    def _begin(self, request: ProofRequest) -> None:
        self.withdraw()
        self._subject = self._current_subject()
        if request.game.won:
            self._find(Winnable(request, []))
            return
        if self._pointing and not self._pointing.proved:
            self._pointing = None  # Beside a verdict, a plain hint would look proved.
        self._session.note_coached(request.attempt.id)
        self.state, self._request = State.RECALLING, request
        self._winnable.recall_win(request.attempt, lambda line: self._recalled(request, line))

    def _recalled(self, request: ProofRequest, known: str) -> None:
        if request is not self._request:
            return
        attempt, game = request.attempt, request.game
        route = self._routes.along(attempt, known)
        question = Question("solve", attempt.game, attempt.deal, attempt.board)
        if request.topic == "where-lost":
            question = question._replace(kind="review", known_win=known if route else "")
        elif route and (line := route.from_position(game.position)):
            self._found_win(request, line)
            return
        self.state = State.THINKING
        self._question = question._replace(line=pack(game.rules, game.moves))
        self._worker.ask(self._question, request.seconds, lambda a: self._answered(request, a))

    def _answered(self, request: ProofRequest, answer: Answer | None) -> None:
        if isinstance(answer, Solved):
            self._solved(request, answer)
        elif isinstance(answer, Reviewed):
            self._reviewed(request, answer)
        else:
            self._find(Failure())

    def _solved(self, request: ProofRequest, answer: Solved) -> None:
        if answer.verdict == "winnable":
            self._found_win(request, unpack(request.game.rules, answer.line))
        elif answer.verdict == "unwinnable":
            self._found_loss(request, ever=not request.game.moves)
        else:
            self._find(Undecided(request, not answer.final))

    def _reviewed(self, request: ProofRequest, answer: Reviewed) -> None:
        game, at, lost = request.game, answer.last_winnable, answer.first_lost
        line = unpack(game.rules, answer.line)
        if lost is None and self._proved_lost in game.positions:
            lost = game.positions.index(self._proved_lost)
        if lost == 0:
            self._found_loss(request, ever=True)
        elif answer.outcome == "still-winnable" and request.attempt.id == self._session.attempt.id:
            self._found_win(request, line)
        elif not game.moves and at is None:
            self._find(Undecided(request, not answer.final))
        else:
            if at is not None:
                self._keep_proof(request, game.moves[:at] + line)
            self._find(LossSearch(request, at, line, lost, not answer.final))

    def _found_win(self, request: ProofRequest, line: list[Move]) -> None:
        self._keep_proof(request, request.game.moves + line)
        if request.topic in ("winning-move", "solution"):
            self._session.note_proved_hint()
        if request.topic == "winning-move":
            self._pointing = Pointing(request.game.position, line[0], proved=True)
        self._find(Winnable(request, line))

    def _found_loss(self, request: ProofRequest, *, ever: bool) -> None:
        self._proved_lost = request.game.position
        if ever:
            self._session.note_unwinnable(request.attempt)
        self._find(Unwinnable(ever))

    def _keep_proof(self, request: ProofRequest, from_the_deal: list[Move]) -> None:
        self._session.note_proof(request.attempt.id, pack(request.game.rules, from_the_deal))

    # Any state.

    def withdraw(self) -> None:
        self._worker.cancel(self._question)
        self._estimator.cancel()
        self.state, self._request, self._question, self._finding = State.IDLE, None, None, None

    def let_go(self) -> None:
        self.withdraw()
        self._pointing = self.trial = None

    def keep_current(self) -> None:
        """Drop a question whose game has changed, and judge any new move of a trial."""
        if self.state is not State.IDLE and self._subject != self._current_subject():
            self.withdraw()
        session, trial = self._session, self.trial
        if trial and not trial.is_on(session.attempt.id, session.game):
            self.trial = None
        elif trial and session.count != self._tried_to:
            forward, self._tried_to = session.count > self._tried_to, session.count
            if forward:
                self._estimate(trial.judging(session.game.copy()))

    def study(self) -> None:
        """Fill in the review that is open, and no other."""
        watched = self._watching()
        review = watched if isinstance(watched, Review) and watched.state == "studying" else None
        if review is not self._studied:
            self._studied = review
            self.student.cancel()
            if review:
                self.student.run(
                    review.game.entry.family,
                    review.studying(),
                    lambda done: self._studied_all(review, done),
                )

    def _studied_all(self, review: Review, done: bool | None) -> None:
        review.state = "done" if done else "failed"
        if review.mistakes:
            self._session.note_help(review.attempt.id, "review")
        # Only the proof can find a mistake where nothing is hidden.
        if done and (review.loss_search or review.game.won or review.hides_cards):
            self._session.note_reviewed(review.attempt.id, review.kinds())

    def take_finding(self) -> Finding | None:
        finding = self._finding
        if self.state is State.ANSWERED:
            self.withdraw()
        return finding

    def _current_subject(self) -> object:
        session = self._session
        return self._watching() or (session.attempt.id, session.count, session.game.position)

    def _find(self, finding: Finding) -> None:
        self.state, self._finding = State.ANSWERED, finding


def _estimating_chance(game: Game) -> Work[Finding]:
    from engine.coach import advising

    plan = yield from advising(game)
    return Chance(plan.chance or 0)
