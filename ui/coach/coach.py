"""The questions about the position on the table."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from engine.moves import Move
from engine.records.packing import pack, unpack
from ui import speech
from ui.coach.route import Route
from ui.coach.thinking import Answer, question
from ui.notes import Offer
from ui.text import Coaching, Playing

if TYPE_CHECKING:
    from ui.app import App

FIRST_SECONDS = 6
Use = Callable[[list[Move]], object]


def longer(answer: Answer, seconds: int, again: Callable[[int], object]) -> list[Offer]:
    more = min(seconds * 3, 120)
    return [] if answer["final"] else [(Coaching.LONGER, lambda: again(more))]


class Coach:
    def __init__(self, app: "App") -> None:
        self._app = app
        self._route: tuple[object, Route | None] = (None, None)

    def can_i_win(self) -> None:
        offer = (Coaching.SHOW_MOVE, self.show_move)
        self._with_win(lambda _: self._app.notes.say(Coaching.YES, offer))

    def show_move(self) -> None:
        def point_out(line: list[Move]) -> None:
            app = self._app
            play = app.play
            if not (app.table.proved and app.table.hint == line[0]):
                play.change(proved=play.attempt.proved + 1)
            app.table.point_out(line[0], proved=True)
            words = speech.move_words(play.rules, play.game.position, line[0])
            app.notes.say(Coaching.MOVE.format(move=words))

        self._with_win(point_out)

    def watch(self) -> None:
        def open_viewer(line: list[Move]) -> None:
            app = self._app
            play = app.play
            play.change(proved=play.attempt.proved + 1)
            solution = play.attempt.link()._replace(moves=(*play.game.moves, *line))
            app.navigator.close_all()
            app.navigator.open("replay", play.attempt.link(), solution.game(), play.count)
            if viewer := app.navigator.replay:
                viewer.title = Coaching.SOLUTION
                viewer.play_on()

        self._with_win(open_viewer)

    def where_lost(self) -> None:
        from ui.coach.inquest import Inquest

        app = self._app
        app.navigator.close_all()
        app.play.change(coached=True)
        Inquest(app, app.play.attempt, app.play.game.copy(), on_table=True).begin()

    def adopt(self, line: list[Move]) -> None:
        """Keep a way to win from the current position, with the attempt, so that it lasts."""
        play = self._app.play
        play.change(proof=pack(play.rules, [*play.game.moves, *line]))

    def _with_win(self, use: Use) -> None:
        app = self._app
        app.navigator.close_all()
        if app.play.game.won:
            app.notes.say(Coaching.WON)
            return
        app.play.change(coached=True)
        wanted = app.thinking.wait()

        def given(proof: str) -> None:
            if not wanted():
                return
            app.thinking.cancel()
            app.play.change(proof=proof)
            if line := self._known_line():
                self.adopt(line)
                use(line)
            else:
                self._solve(use, FIRST_SECONDS)

        app.verified.proof(app.play.attempt, given)

    def _known_line(self) -> list[Move] | None:
        play = self._app.play
        start, proof = play.attempt.link(), play.attempt.proof
        if self._route[0] != (start, proof):
            moves = unpack(play.rules, proof) if play.attempt.is_won_by(proof) else None
            self._route = (
                (start, proof),
                Route(start._replace(moves=tuple(moves)).game()) if moves else None,
            )
        route = self._route[1]
        return route.from_position(play.game.position) if route else None

    def _solve(self, use: Use, seconds: int) -> None:
        app = self._app
        play = app.play

        def answered(answer: Answer) -> None:
            if answer["verdict"] == "winnable":
                self.adopt(line := unpack(play.rules, answer["moves"]))
                use(line)
            elif answer["verdict"] == "unknown":
                offers = longer(answer, seconds, lambda more: self._solve(use, more))
                app.notes.say(Coaching.UNKNOWN if offers else Coaching.TOO_BIG, *offers)
            elif play.count:
                undo = (Playing.UNDO, app.controls.undo)
                app.notes.say(Coaching.NO, (Coaching.WHERE, self.where_lost), undo)
            else:
                app.notes.say(Coaching.NEVER, *app.controls.fresh_starts()[1:])

        asked = question("solve", play.attempt.link(), pack(play.rules, play.game.moves))
        app.thinking.ask(asked, seconds, answered)
