"""The coach's findings, put into words and onto the table."""

from functools import partial

from engine.game import Game
from engine.moves import Move
from ui.coach.coach import Coach
from ui.coach.findings import (
    Chance,
    Failure,
    LossSearch,
    ProofRequest,
    Suggestion,
    Tried,
    Undecided,
    Unwinnable,
    Winnable,
)
from ui.coach.review import Review
from ui.coach.trial import Trial
from ui.screens.navigator import Navigator
from ui.screens.notes import Notes
from ui.screens.play_controls import PlayControls
from ui.screens.viewer import Viewer
from ui.session.replay import Replay
from ui.session.session import Session
from ui.words import cards, names, speech
from ui.words.catalogue import Coaching, Playing, Reviewing


class Answers:
    def __init__(
        self,
        session: Session,
        coach: Coach,
        controls: PlayControls,
        viewer: Viewer,
        navigator: Navigator,
        notes: Notes,
    ) -> None:
        self._session, self._coach, self._controls = session, coach, controls
        self._viewer, self._navigator, self._notes = viewer, navigator, notes

    def present(self) -> None:
        """Say whatever the coach has found. While a dialog is open, that waits."""
        controls, say = self._controls, self._notes.say
        if self._coach.busy:
            self._notes.clear()
        if self._navigator.dialog:
            return
        match self._coach.take_finding():
            case Suggestion(move=None):
                say(Playing.NO_HINT, *controls.ways_on())
            case Suggestion(move=Move() as move):
                say(Playing.HINT.format(move=_words(self._session.game, move)))
            case Chance(share):
                say(Coaching.CHANCE.format(chance=names.estimate(share)))
            case Tried() as found:
                self._tried(found)
            case Winnable(request, line):
                self._winnable(request, line)
            case Unwinnable(ever=True):
                say(Coaching.NEVER, controls.offer_new_deal)
            case Unwinnable():
                say(Coaching.NO, controls.offer_where_lost, controls.offer_undo)
            case LossSearch(request) as found:
                self._viewer.show(Review(request.attempt, request.game, found))
            case Undecided(request, can_go_on=True):
                say(Coaching.UNKNOWN, (Coaching.LONGER, partial(self._coach.think_longer, request)))
            case Undecided():
                say(Coaching.TOO_BIG)
            case Failure():
                say(Coaching.FAILED)

    def _winnable(self, request: ProofRequest, line: list[Move]) -> None:
        game, say = request.game, self._notes.say
        if not line:
            say(Coaching.WON)
        elif request.topic == "winning-move":
            say(Coaching.MOVE.format(move=_words(game, line[0])))
        elif request.topic == "solution":
            self._session.note_help(request.attempt.id, "solution")
            solved = game.copy()
            for move in line:
                solved.play(move)
            solution = Replay(self._session.attempt, solved, len(game.moves), is_solution=True)
            self._viewer.show(solution, playing=True)
        else:
            self._navigator.close_all()  # It may have been asked from a review of this game.
            words = Coaching.YES if request.topic == "can-win" else Coaching.NOT_LOST
            say(words, self._controls.offer_winning_move)

    # From a review back to the table.

    def rewind(self, review: Review) -> None:
        self._notes.say(self._carry_on(review), self._controls.offer_winning_move)

    def try_again(self, review: Review) -> None:
        if mistake := review.mistake:
            caveat, played = self._carry_on(review), review.moves[review.at]
            self._invite(Trial(self._session.attempt.id, review.position, played, mistake))
            self._notes.add(caveat)

    def _carry_on(self, review: Review) -> str:
        """Returns what the player should know before they move."""
        review.seek(review.moment or 0)
        self._viewer.carry_on(review)
        self._coach.let_go()
        return "" if self._session.attempt.counts else Playing.NOT_COUNTED

    def _invite(self, trial: Trial) -> None:
        self._session.rewind(trial.at)
        self._coach.try_again(trial)
        played = cards.move_signs(self._session.game.rules, trial.start, trial.played)
        show = Reviewing.SHOW_ME, partial(self._show_better, trial)
        self._notes.say(Reviewing.FIND_IT.format(move=played), show)

    def _show_better(self, trial: Trial) -> None:
        self._invite(trial)
        self._coach.show_better()
        self._session.note_hint()
        rules, better = self._session.game.rules, trial.mistake.better
        self._notes.say(cards.with_plan(Reviewing.BETTER, rules, trial.start, better))

    def _tried(self, found: Tried) -> None:
        trial = self._coach.trial
        if found.outcome != "so-far":
            self._coach.end_trial()
        if found.outcome == "better" or not trial:
            self._notes.say(Reviewing.FOUND_IT)
            return
        show = Reviewing.SHOW_ME, partial(self._show_better, trial)
        if found.outcome == "so-far":
            self._notes.say(Reviewing.SO_FAR, show)
            return
        words = Reviewing.NO_BETTER_BY if found.loss else Reviewing.NO_BETTER
        again = Reviewing.ONCE_MORE, partial(self._invite, trial)
        self._notes.say(words.format(points=names.points(found.loss)), again, show)


def _words(game: Game, move: Move) -> str:
    return speech.move_words(game.rules, game.position, move)
