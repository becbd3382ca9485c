"""The coach's state machine.

    IDLE -ask-> RECALLING -no win on record-> THINKING -answer-> ANSWERED -take_finding-> IDLE

A win on record skips THINKING, and a hint goes straight to ANSWERED. Any change to the game that
was asked about withdraws the question, because the answer would mislead.
"""

from collections.abc import Callable
from enum import Enum, auto

from engine.messages import Answer, Question, Reviewed, Solved
from engine.moves import Move
from engine.piles import Position
from engine.records.packing import pack, unpack
from ui.coach.findings import (
    Failure,
    Finding,
    Inquiry,
    Suggestion,
    Topic,
    TurningPoint,
    Undecided,
    Unwinnable,
    Winnable,
)
from ui.coach.route import Routes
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
    ANSWERED = auto()


class Coach:
    def __init__(
        self,
        session: Session,
        winnable: WinnableDeals,
        worker: Worker,
        watching: Callable[[], Replay | None],
    ) -> None:
        self._session, self._winnable, self._worker = session, winnable, worker
        self._watching = watching
        self._routes = Routes()
        self.state = State.IDLE
        self._inquiry: Inquiry | None = None
        self._question: Question | None = None
        self._subject: object = None
        self._finding: Finding | None = None
        self._pointing: Pointing | None = None

    @property
    def busy(self) -> bool:
        return self.state in (State.RECALLING, State.THINKING)

    @property
    def progress(self) -> float | None:
        """None until the worker has started."""
        return self._worker.progress if self.state is State.THINKING else None

    def pointing_at(self, position: Position) -> Pointing | None:
        """What the table points out. It lasts until the table shows another position."""
        if self._pointing and self._pointing.position != position:
            self._pointing = None
        return self._pointing

    def is_following(self, move: Move) -> bool:
        """Whether a move is the proved one that is pointed out, or as good as the same."""
        pointing, rules = self._pointing, self._session.game.rules
        if not (pointing and pointing.proved and pointing.move):
            return False
        ours, theirs = (rules.after(pointing.position, m) for m in (pointing.move, move))
        return rules.canonical(ours) == rules.canonical(theirs)

    # Questions.

    def hint(self) -> None:
        game = self._session.game
        if game.won:
            return
        self.withdraw()
        move = game.hint()
        if move:
            self._session.note_hint()
        self._pointing = Pointing(game.position, move)
        self._find(Suggestion(move))

    def ask(self, topic: Topic) -> None:
        """About the game being played."""
        inquiry = Inquiry(topic, self._session.attempt, self._session.game.copy(), FIRST_SECONDS)
        if inquiry.game.won and topic != "where-lost":
            self.withdraw()
            self._find(Winnable(inquiry, []))
        else:
            self._begin(inquiry)

    def review(self, replay: Replay) -> None:
        """Where was a game from the history lost?"""
        self._begin(Inquiry("where-lost", replay.attempt, replay.game, FIRST_SECONDS))

    def think_longer(self, inquiry: Inquiry) -> None:
        self._begin(inquiry._replace(seconds=min(inquiry.seconds * LONGER, LONGEST_SECONDS)))

    def withdraw(self) -> None:
        self._worker.cancel(self._question)
        self.state, self._inquiry, self._question, self._finding = State.IDLE, None, None, None

    def let_go(self) -> None:
        self.withdraw()
        self._pointing = None

    def keep_current(self) -> None:
        if self.busy and self._subject != self._current_subject():
            self.withdraw()

    def take_finding(self) -> Finding | None:
        finding = self._finding
        if self.state is State.ANSWERED:
            self.withdraw()
        return finding

    # Transitions.

    def _current_subject(self) -> object:
        session = self._session
        return self._watching() or (session.attempt.id, session.count, session.game.position)

    def _begin(self, inquiry: Inquiry) -> None:
        self.withdraw()
        if self._pointing and not self._pointing.proved:
            self._pointing = None  # Beside a verdict, a plain hint would look proved.
        self._session.note_coached(inquiry.attempt.id)
        self.state, self._inquiry, self._subject = State.RECALLING, inquiry, self._current_subject()
        self._winnable.recall_win(inquiry.attempt, lambda line: self._recalled(inquiry, line))

    def _recalled(self, inquiry: Inquiry, known: str) -> None:
        if inquiry is not self._inquiry:
            return
        attempt, game = inquiry.attempt, inquiry.game
        route = self._routes.along(attempt, known)
        question = Question("solve", attempt.game, attempt.deal, attempt.board)
        if inquiry.topic == "where-lost":
            question = question._replace(kind="review", known_win=known if route else "")
        elif route and (line := route.from_position(game.position)):
            self._found_win(inquiry, line)
            return
        self.state = State.THINKING
        self._question = question._replace(line=pack(game.rules, game.moves))
        self._worker.ask(self._question, inquiry.seconds, lambda a: self._answered(inquiry, a))

    def _answered(self, inquiry: Inquiry, answer: Answer | None) -> None:
        if isinstance(answer, Solved):
            self._solved(inquiry, answer)
        elif isinstance(answer, Reviewed):
            self._reviewed(inquiry, answer)
        else:
            self._find(Failure())

    def _solved(self, inquiry: Inquiry, answer: Solved) -> None:
        if answer.verdict == "winnable":
            self._found_win(inquiry, unpack(inquiry.game.rules, answer.line))
        elif answer.verdict == "unwinnable":
            self._found_loss(inquiry, ever=not inquiry.game.moves)
        else:
            self._find(Undecided(inquiry, not answer.final))

    def _reviewed(self, inquiry: Inquiry, answer: Reviewed) -> None:
        game, at = inquiry.game, answer.last_winnable
        line = unpack(game.rules, answer.line)
        if answer.outcome == "never-winnable":
            self._found_loss(inquiry, ever=True)
        elif at is None:
            self._find(Undecided(inquiry, not answer.final, answer.first_lost))
        elif answer.outcome == "still-winnable" and inquiry.attempt.id == self._session.attempt.id:
            self._found_win(inquiry, line)
        else:
            self._keep_proof(inquiry, game.moves[:at] + line)
            losing = game.moves[at] if answer.outcome == "lost-at-move" else None
            self._pointing = Pointing(game.positions[at], line[0], proved=True, blamed=losing)
            self._find(TurningPoint(inquiry, at, line, losing, not answer.final))

    def _found_win(self, inquiry: Inquiry, line: list[Move]) -> None:
        if line:
            self._keep_proof(inquiry, inquiry.game.moves + line)
        if inquiry.topic in ("winning-move", "solution"):
            self._session.note_proved_hint()
        if inquiry.topic == "winning-move":
            self._pointing = Pointing(inquiry.game.position, line[0], proved=True)
        self._find(Winnable(inquiry, line))

    def _found_loss(self, inquiry: Inquiry, *, ever: bool) -> None:
        if ever:
            self._session.note_unwinnable(inquiry.attempt.id)
        self._find(Unwinnable(ever))

    def _keep_proof(self, inquiry: Inquiry, from_the_deal: list[Move]) -> None:
        self._session.note_proof(inquiry.attempt.id, pack(inquiry.game.rules, from_the_deal))

    def _find(self, finding: Finding) -> None:
        self.state, self._finding = State.ANSWERED, finding
