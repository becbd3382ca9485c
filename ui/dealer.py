"""Which game is on the table: dealing, restarting, links, and going back to one that was left."""

from os import urandom
from typing import TYPE_CHECKING

from engine.errors import PatienceError
from engine.games import FAMILIES
from engine.links import Link, parse_link
from engine.records.attempt import Attempt, Win
from engine.rules import Rules
from engine.shuffle import LAST_DEAL
from ui.play import Play
from ui.text import Common, Dealing, Playing, Trouble

if TYPE_CHECKING:
    from ui.app import App


class Dealer:
    def __init__(self, app: "App") -> None:
        self._app = app

    def first_game(self) -> Play:
        return self._attempt_at(self._next_deal(self._app.settings.mode(FAMILIES[0])))

    def new_deal(self, family: str = "") -> None:
        app = self._app
        rules, grade = app.settings.mode(family or app.play.rules.family), app.settings.grade()
        self.start(self._next_deal(rules))
        if grade:
            if app.play.attempt.kind != "winnable":
                app.notes.warn(Dealing.RAN_OUT)
            app.verified.top_up(rules.id, grade)

    def restart(self) -> None:
        self.start(self._app.play.attempt.link())

    def start(self, link: Link, *, counts: bool = True) -> None:
        """Begin a new attempt. A link that cannot be played raises before anything changes."""
        self._app.save()
        play = self._attempt_at(link)
        play.change(counts=counts and not link.moves)
        self._put_on_table(play)

    def open(self, link: Link) -> None:
        """Like `start`, except that a daily that has been begun is carried on."""
        attempts = self._app.shelf.all() if link.daily and not link.moves else []
        begun = (a for a in attempts if a.line and a.counts and a.link() == link)
        if (attempt := next(begun, None)) and attempt.unfinished:
            self.resume(attempt.id)
        else:
            self.start(link)

    def open_link(self, text: str) -> None:
        if not text:
            return
        try:
            self.open(parse_link(text, self._app.page.today()))
        except PatienceError as error:
            self._app.navigator.close_all()
            self._app.notes.say(Trouble.BAD_LINK.format(cause=error))

    def resume(self, attempt_id: str) -> None:
        app = self._app
        if attempt_id != app.play.attempt.id and (play := app.shelf.open(attempt_id)):
            self._put_on_table(play)
        app.navigator.close_all()

    def previous(self) -> Attempt | None:
        return next(iter(self._app.shelf.unfinished(self._app.play.attempt.id)), None)

    def replay(self, attempt: Attempt) -> None:
        app = self._app
        app.notes.clear()
        try:
            app.navigator.open("replay", attempt.link(), attempt.best_game())
        except PatienceError as error:
            app.navigator.close_all()
            app.notes.say(Trouble.NO_REPLAY.format(cause=error))

    def where_lost(self, attempt: Attempt) -> None:
        from ui.coach.inquest import Inquest

        app = self._app
        if attempt.id == app.play.attempt.id:
            app.coach.where_lost()
            return
        self.replay(attempt)
        if viewer := app.navigator.replay:
            app.shelf.write(attempt._replace(coached=True))
            viewer.seek(attempt.at)
            Inquest(app, attempt, viewer.game, on_table=False).begin()

    def replay_current(self) -> None:
        play = self._app.play
        self._app.notes.clear()
        self._app.navigator.open("replay", play.attempt.link(), play.game.copy())

    def _next_deal(self, rules: Rules) -> Link:
        grade = self._app.settings.grade()
        verified = self._app.verified.pick(rules.id, grade) if grade else None
        return Link(rules.id, verified or int.from_bytes(urandom(8)) % LAST_DEAL + 1)

    def _attempt_at(self, link: Link) -> Play:
        app, game = self._app, link.game()  # Its errors name the move at fault.
        kind = "daily" if link.daily else "board" if link.board else "random"
        attempt = app.verified.vouched(app.shelf.new(link, kind))
        # A shared win has just replayed, so it proves the deal here too.
        win = Win(len(link.moves), 0, 0, 0, finished=True) if game.won else None
        return Play(attempt._replace(win=win))

    def _put_on_table(self, play: Play) -> None:
        from ui.saves.housekeeping import tidy

        app = self._app
        left = app.play.attempt
        app.take_up(play)
        tidy(app.shelf, play.attempt.id, app.page.today())
        app.notes.clear()
        if left.unfinished:
            app.notes.say("", (Common.PREVIOUS, lambda: self.resume(left.id)))
        elif not play.attempt.counts:
            app.notes.say(Playing.NOT_COUNTED)
