"""Where did I lose it? For the game on the table, or one from the history."""

from typing import TYPE_CHECKING

from engine.game import Game
from engine.moves import Move
from engine.records.attempt import Attempt
from engine.records.packing import pack, unpack
from ui import speech, text
from ui.coach.coach import FIRST_SECONDS, longer
from ui.coach.thinking import Answer, question
from ui.notes import Offer
from ui.text import Coaching

if TYPE_CHECKING:
    from ui.app import App


class Inquest:
    def __init__(self, app: "App", attempt: Attempt, game: Game, *, on_table: bool) -> None:
        self._app, self._attempt, self._game, self._on_table = app, attempt, game, on_table
        self._known = ""

    def begin(self) -> None:
        wanted = self._app.thinking.wait()

        def given(proof: str) -> None:
            if wanted():
                self._known = proof if self._attempt.is_won_by(proof) else ""
                self._ask(FIRST_SECONDS)

        self._app.verified.proof(self._attempt, given)

    def _ask(self, seconds: int) -> None:
        line = pack(self._game.rules, self._game.moves)
        asked = question("review", self._attempt.link(), line, self._known)
        self._app.thinking.ask(asked, seconds, lambda answer: self._answered(answer, seconds))

    def _answered(self, answer: Answer, seconds: int) -> None:
        app, game, at = self._app, self._game, answer["last_winnable"]
        line = unpack(game.rules, answer["moves"])
        more = longer(answer, seconds, self._ask)
        if answer["outcome"] == "never-winnable":
            app.notes.say(Coaching.NEVER, *app.controls.fresh_starts()[1:])
        elif at is None:
            lost = answer["first_lost"]
            words = Coaching.UNKNOWN if lost is None else Coaching.LOST_BY.format(number=lost)
            app.notes.say(words, *more)
        elif answer["outcome"] == "lost-at-move":
            played = game.moves[at]
            lost, won = (
                speech.move_words(game.rules, game.positions[at], m) for m in (played, line[0])
            )
            self._show(at, line, played, Coaching.LOST_AT.format(number=at + 1, lost=lost, won=won))
        elif answer["outcome"] == "unknown":
            self._show(at, line, None, Coaching.LAST_WINNABLE.format(moves=text.moves(at)), *more)
        elif self._on_table:
            app.coach.adopt(line)
            app.notes.say(Coaching.NOT_LOST, (Coaching.SHOW_MOVE, app.coach.show_move))
        else:
            self._show(at, line, None, Coaching.WAS_NOT_LOST)

    def _show(
        self, at: int, line: list[Move], lost: Move | None, words: str, *offers: Offer
    ) -> None:
        app = self._app
        if not app.navigator.replay:
            app.navigator.close_all()
            app.navigator.open("replay", self._attempt.link(), self._game)
        if viewer := app.navigator.replay:
            viewer.seek(at)
            viewer.pointed = line[0], lost
        app.notes.say(words, (Coaching.REWIND, lambda: self._rewind(at, line)), *offers)

    def _rewind(self, at: int, line: list[Move]) -> None:
        app, moves = self._app, self._game.moves[:at]
        if self._on_table and app.play.game.moves[:at] == moves:
            app.navigator.close_all()
            app.play.rewind(at)
        else:
            app.dealer.start(
                self._attempt.link()._replace(moves=tuple(moves), coached=True), counts=False
            )
        app.coach.adopt(line)
        app.notes.say("", (Coaching.SHOW_MOVE, app.coach.show_move))
