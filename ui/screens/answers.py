"""The coach's findings, put into words and onto the table."""

from functools import partial

from engine.game import Game
from engine.moves import Move
from ui.coach.coach import Coach
from ui.coach.findings import (
    Failure,
    Inquiry,
    Suggestion,
    TurningPoint,
    Undecided,
    Unwinnable,
    Winnable,
)
from ui.screens.notes import Notes, Offer
from ui.screens.play_controls import PlayControls
from ui.screens.viewer import Viewer
from ui.session.replay import Replay
from ui.session.session import Session
from ui.words import names, speech
from ui.words.catalogue import Coaching, Playing


class Answers:
    def __init__(
        self, session: Session, coach: Coach, controls: PlayControls, viewer: Viewer, notes: Notes
    ) -> None:
        self._session, self._coach, self._controls = session, coach, controls
        self._viewer, self._notes = viewer, notes

    def present(self) -> None:
        """Say whatever the coach has just found."""
        controls, say = self._controls, self._notes.say
        if self._coach.busy:
            self._notes.clear()
        match self._coach.take_finding():
            case Suggestion(move=None):
                controls.say_stuck(Playing.NO_HINT)
            case Suggestion(move=Move() as move):
                say(Playing.HINT.format(move=_words(self._session.game, move)))
            case Winnable(inquiry, line):
                self._winnable(inquiry, line)
            case Unwinnable(ever=True):
                say(Coaching.NEVER, controls.offer_new_deal)
            case Unwinnable():
                say(Coaching.NO, controls.offer_where_lost, controls.offer_undo)
            case TurningPoint() as found:
                self._turning_point(found)
            case Undecided() as found:
                self._undecided(found)
            case Failure():
                say(Coaching.FAILED)

    def _winnable(self, inquiry: Inquiry, line: list[Move]) -> None:
        game, say = inquiry.game, self._notes.say
        if not line:
            say(Coaching.WON)
        elif inquiry.topic == "winning-move":
            say(Coaching.MOVE.format(move=_words(game, line[0])))
        elif inquiry.topic == "solution":
            solved = game.copy()
            for move in line:
                solved.play(move)
            solution = Replay(self._session.attempt, solved, len(game.moves), is_solution=True)
            self._viewer.show(solution, playing=True)
        else:
            words = Coaching.YES if inquiry.topic == "can-win" else Coaching.NOT_LOST
            say(words, self._controls.offer_winning_move)

    def _undecided(self, found: Undecided) -> None:
        if found.lost_by is not None:
            words = Coaching.LOST_BY.format(number=found.lost_by)
        else:
            words = Coaching.UNKNOWN if found.can_go_on else Coaching.TOO_BIG
        self._notes.say(words, *self._longer(found))

    def _turning_point(self, found: TurningPoint) -> None:
        game, at = found.inquiry.game, found.at
        if found.losing_move:
            lost, won = (_words(game, move, at) for move in (found.losing_move, found.line[0]))
            words = Coaching.LOST_AT.format(number=at + 1, lost=lost, won=won)
        elif at < len(game.moves):
            words = Coaching.LAST_WINNABLE.format(moves=names.moves(at))
        else:
            words = Coaching.WAS_NOT_LOST
        replay = Replay(found.inquiry.attempt, game, at)
        self._viewer.show(replay)
        rewind = Coaching.REWIND, partial(self._rewind, replay)
        self._notes.say(words, rewind, *self._longer(found))

    def _longer(self, found: TurningPoint | Undecided) -> list[Offer]:
        again = partial(self._coach.think_longer, found.inquiry)
        return [(Coaching.LONGER, again)] if found.can_go_on else []

    def _rewind(self, replay: Replay) -> None:
        self._viewer.carry_on(replay)
        self._coach.let_go()
        counted = self._session.attempt.counts
        self._notes.say("" if counted else Playing.NOT_COUNTED, self._controls.offer_winning_move)


def _words(game: Game, move: Move, at: int = -1) -> str:
    return speech.move_words(game.rules, game.positions[at], move)
