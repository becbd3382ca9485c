"""Which game is on the table: dealing, restarting, links, and going back to one that was left."""

from os import urandom
from typing import TYPE_CHECKING

from engine.errors import PatienceError
from engine.games import GAMES
from engine.links import Link, parse_link
from engine.records.attempt import Attempt
from engine.rules import Rules
from engine.shuffle import LAST_DEAL
from ui.play import Play
from ui.text import Common, Playing, Trouble

if TYPE_CHECKING:
    from ui.app import App


class Dealer:
    def __init__(self, app: "App") -> None:
        self._app = app

    def first_game(self) -> Play:
        rules = self._app.settings.mode(next(iter(GAMES.values())).family)
        return self._attempt_at(self._next_deal(rules))

    def new_deal(self, family: str = "") -> None:
        app = self._app
        self.start(self._next_deal(app.settings.mode(family or app.play.rules.family)))

    def restart(self) -> None:
        self.start(self._app.play.attempt.link())

    def start(self, link: Link) -> None:
        link.game()  # Its errors name the move at fault, and come before anything changes.
        self._put_on_table(self._attempt_at(link))

    def open_link(self, text: str) -> None:
        if not text:
            return
        try:
            self.start(parse_link(text, self._app.page.today()))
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

    def _next_deal(self, rules: Rules) -> Link:
        return Link(rules.id, int.from_bytes(urandom(8)) % LAST_DEAL + 1)

    def _attempt_at(self, link: Link) -> Play:
        return Play(self._app.shelf.new(link, "daily" if link.daily else "random"))

    def _put_on_table(self, play: Play) -> None:
        app = self._app
        left = app.play
        app.save()
        if not left.attempt.line:
            app.shelf.discard(left.attempt.id)
        app.take_up(play)
        app.shelf.tidy(play.attempt.id)
        app.notes.clear()
        if left.attempt.unfinished:
            app.notes.say("", (Common.PREVIOUS, lambda: self.resume(left.attempt.id)))
        elif not play.attempt.counts:
            app.notes.say(Playing.NOT_COUNTED)
