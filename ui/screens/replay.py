"""The replay viewer. It borrows the table and the button bar, and changes no record."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from engine.game import Game
from engine.links import Link
from engine.moves import Move
from engine.piles import Position
from ui import speech, text
from ui.markup import Action, Child, Node, el, icon
from ui.screens import Screen
from ui.text import Common, Replay

if TYPE_CHECKING:
    from ui.app import App

STEP_MS = 550


class View(Screen):
    title = Replay.TITLE

    def __init__(self, app: "App", start: Link, game: Game, at: int = 0) -> None:
        super().__init__(app)
        self.start, self.game, self.at = start, game, at
        self.replay = self
        self._moves = game.moves
        self._playing = False
        # A move that would have won from here, and the one that lost.
        self.pointed: tuple[Move | None, Move | None] = (None, None)

    @property
    def position(self) -> Position:
        return self.game.positions[self.at]

    def count(self) -> str:
        return Replay.COUNT.format(at=self.at, moves=text.moves(len(self._moves)))

    def body(self) -> Iterable[Child]:
        def control(symbol: str, label: str, action: Action, *, able: bool = True) -> Node:
            node = el(
                "button", "", icon(symbol), label, type="button", aria_disabled=not able and "true"
            )
            return node._replace(on_click=action)

        toggle = ("pause", Replay.PAUSE) if self._playing else ("play", Replay.PLAY)
        over = self.game.rules.won(self.position)
        return (
            control("close", Common.CLOSE, self.app.navigator.back),
            control("back", Replay.BACK, lambda: self.seek(self.at - 1), able=self.at > 0),
            control(*toggle, self.toggle),
            control(
                "next", Replay.NEXT, lambda: self.seek(self.at + 1), able=self.at < len(self._moves)
            ),
            control("hand", Replay.TAKE_OVER, self._take_over, able=not over),
        )

    def view(self) -> Node:
        return el("nav", "controls", *self.body(), aria_label=self.title)

    def _words(self) -> str:
        if not self.at:
            return Replay.START
        before, move = self.game.positions[self.at - 1], self._moves[self.at - 1]
        return f"{self.at}: {speech.move_words(self.game.rules, before, move)}"

    def scrubber(self) -> Node:
        slider = el(
            "input",
            type="range",
            min="0",
            max=str(len(self._moves)),
            value=str(self.at),
            aria_label=Replay.SCRUB,
            aria_valuetext=self._words(),
        )
        return el("div", "note scrubber", slider._replace(on_input=lambda at: self.seek(int(at))))

    def seek(self, at: int) -> None:
        self._playing, self.pointed = False, (None, None)
        if not self.app.thinking.busy:
            self.app.notes.clear()
        self.app.page.cancel_timer("replay")
        self.at = max(0, min(at, len(self._moves)))
        self.app.announce(self._words())

    def toggle(self) -> None:
        if self._playing:
            self.seek(self.at)
        else:
            self._play_from(0 if self.at == len(self._moves) else self.at + 1)

    def play_on(self) -> None:
        self._play_from(self.at)

    def _play_from(self, at: int) -> None:
        if self.app.navigator.top is not self:
            self._playing = False
            return
        self.seek(at)
        if self.at < len(self._moves) and self.app.visible:
            self._playing = True
            pause = STEP_MS if self._moves[self.at].target else STEP_MS // 2
            self.app.page.set_timer("replay", pause, lambda: self._play_from(self.at + 1))

    def _take_over(self) -> None:
        if not self.game.rules.won(self.position):
            link = self.start._replace(moves=tuple(self._moves[: self.at]))
            self.app.dealer.start(link, counts=False)
