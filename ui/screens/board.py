"""Pasting a board of your own."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from engine.board import has_board
from engine.errors import PatienceError
from engine.game import Game
from engine.games import GAMES
from engine.links import Link
from engine.rules import Rules
from ui import text
from ui.markup import Child, button, choice, el, message, paragraph
from ui.screens import Screen
from ui.text import Boards

if TYPE_CHECKING:
    from ui.app import App


class View(Screen):
    title = Boards.TITLE

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self._games = {rules: text.game_name(rules) for rules in GAMES.values() if has_board(rules)}
        self._rules = app.play.rules if app.play.rules in self._games else next(iter(self._games))
        self._typed = self._error = ""

    def body(self) -> Iterator[Child]:
        yield choice(Boards.GAME, self._games, self._rules, self._choose, "segments tiles")
        box = el(
            "textarea",
            "board",
            value=self._typed,
            rows="9",
            spellcheck="false",
            autocapitalize="off",
        )
        yield el("label", "field", el("span", "", Boards.FIELD), box._replace(on_input=self._type))
        yield message(self._error, "alert")
        yield button(Boards.PLAY, self._play, "primary")
        yield paragraph(Boards.FORM, "quiet")

    def _choose(self, rules: Rules) -> None:
        self._rules, self._error = rules, ""

    def _type(self, typed: str) -> None:
        self._typed, self._error = typed, ""

    def _play(self) -> None:
        try:
            board = Game.from_board(self._rules.id, self._typed).board()
        except PatienceError as error:
            self._error = str(error)
        else:
            self.app.dealer.start(Link(self._rules.id, board=board))
