"""The coach's parts, kept in step with what the table shows. Start-up loads only `Questions`."""

from functools import cached_property
from typing import TYPE_CHECKING

from engine.moves import Move
from engine.piles import Position
from ui.coach.findings import Suggestion, Winnable
from ui.coach.questions import Questions
from ui.coach.review import Review
from ui.kit.page import Page
from ui.session.replay import Replay
from ui.session.session import Session
from ui.session.winnable import WinnableDeals
from ui.session.worker import Worker
from ui.table.marks import Pointing

if TYPE_CHECKING:
    from ui.coach.analyses import Analyses
    from ui.coach.practice import Practice
    from ui.coach.prover import Prover


class Coach:
    def __init__(
        self, page: Page, session: Session, winnable: WinnableDeals, worker: Worker
    ) -> None:
        self._page, self._session, self._winnable, self._worker = page, session, winnable, worker
        self._replay: Replay | None = None
        self.questions = Questions(page, session, lambda: self._replay or session.place)
        self.practice: Practice | None = None

    @cached_property
    def prover(self) -> "Prover":
        from ui.coach.prover import Prover

        return Prover(self.questions, self._session, self._winnable, self._worker)

    @cached_property
    def analyses(self) -> "Analyses":
        from ui.coach.analyses import Analyses

        return Analyses(self._page, self._session)

    def watch(self, replay: Replay | None) -> None:
        """The replay that is open now. A review is filled in only while it is."""
        left, self._replay = self._replay, replay
        if left is not replay:
            if isinstance(left, Review):
                self.analyses.drop(left)
            if isinstance(replay, Review):
                self.analyses.add(replay)

    def position_changed(self, position: Position) -> None:
        """Drop whatever was about another position, and judge any new move of an exercise."""
        self.questions.withdraw_if_stale()
        if not self._advised_at(position):
            self.questions.advice = None
        if self.practice and self.practice.is_on_table:
            self.practice.judge_new_moves()
        else:
            self.practice = None

    def dismiss(self) -> None:
        self.questions.withdraw()
        self.questions.advice = self.practice = None

    def pointing_at(self, position: Position) -> Pointing | None:
        """What the table rings."""
        if isinstance(self._replay, Review):
            return self._replay.pointing()
        return self._advised_at(position)

    def is_following(self, move: Move) -> bool:
        """Whether a move is the proved one that is pointed out, or as good as the same."""
        game = self._session.game
        pointing, rules = self._advised_at(game.position), game.rules
        if not (pointing and pointing.proved and pointing.move):
            return False
        ours, theirs = (rules.after(game.position, m) for m in (pointing.move, move))
        return rules.canonical(ours) == rules.canonical(theirs)

    def _advised_at(self, position: Position) -> Pointing | None:
        match self.questions.advice:
            case Suggestion(about, move, plan) if about == position:
                return Pointing(position, move, plan=plan)
            case Winnable(request, line) if request.game.position == position:
                return Pointing(position, line[0], proved=True)
        return None
