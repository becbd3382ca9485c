"""Playing a deal by number, or from a pasted link."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from engine.errors import PatienceError
from engine.games import GAMES
from engine.links import Link, parse_link, parse_number
from engine.rules import Rules
from ui import text
from ui.markup import Child, button, choice, el, message
from ui.screens import Screen
from ui.text import Games

if TYPE_CHECKING:
    from ui.app import App


class View(Screen):
    title = Games.OPEN

    def __init__(self, app: "App", family: str = "") -> None:
        super().__init__(app)
        self._rules = app.settings.mode(family) if family else app.play.rules
        self._typed = self._error = ""

    def body(self) -> Iterator[Child]:
        box = el("input", type="text", value=self._typed, autocomplete="off", enterkeyhint="go",
                 autocapitalize="off", spellcheck="false", data_enter="play")  # fmt: skip
        yield el("label", "field", el("span", "", Games.FIELD), box._replace(on_input=self._type))
        yield message(self._error, "alert")
        yield button(Games.PLAY, self._play, "primary", id="play")
        names = {rules: text.game_name(rules) for rules in GAMES.values()}
        yield choice(Games.FOR_NUMBER, names, self._rules, self._choose, "segments tiles")

    def _type(self, typed: str) -> None:
        self._typed, self._error = typed, ""

    def _choose(self, rules: Rules) -> None:
        self._rules = rules

    def _play(self) -> None:
        typed = self._typed
        try:
            if any(sign in typed.lower() for sign in ("=", "%3d", "://")):
                self.app.dealer.open(parse_link(typed, self.app.page.today()))
            else:
                self.app.dealer.open(Link(self._rules.id, parse_number(typed)))
        except PatienceError as error:
            self._error = str(error)
