"""One question to the worker, with its progress on show."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from engine.links import Link
from ui.text import Coaching, Common

if TYPE_CHECKING:
    from ui.app import App

Answer = dict[str, Any]


def question(kind: str, start: Link, line: str = "", known: str = "") -> dict[str, object]:
    place = {"game": start.game_id, "deal": start.deal, "board": start.board}
    return {"kind": kind, **place, "line": line, "known": known}


class Thinking:
    def __init__(self, app: "App") -> None:
        self._app = app
        self._about: object = None

    @property
    def busy(self) -> bool:
        return self._about is not None

    def wait(self) -> Callable[[], bool]:
        """Begin a wait. What it returns says whether the wait is still wanted."""
        self.cancel()
        if not self._app.table.proved:
            self._app.table.hint = None  # Beside a verdict, a plain hint would look proved.
        self._about = about = [self._app.subject()]
        self._show(Coaching.STARTING, 0)
        return lambda: self._about is about

    def ask(self, asked: dict[str, object], seconds: int, done: Callable[[Answer], object]) -> None:
        self.wait()

        def hear(progress: float | None, answer: Answer | None) -> None:
            if progress is not None:
                self._show(Coaching.THINKING, progress)
                return
            self.cancel()
            if answer is None:
                self._app.notes.say(Coaching.FAILED)
            else:
                done(answer)

        self._app.page.ask_solver(asked, seconds, hear)

    def cancel(self) -> None:
        if self.busy:
            self._about = None
            self._app.page.cancel_solver()
            self._app.notes.clear_progress()

    def keep_current(self) -> None:
        """An answer about a position that has gone would mislead, so the question goes with it."""
        if self.busy and self._about != [self._app.subject()]:
            self.cancel()

    def _show(self, words: str, progress: float) -> None:
        self._app.notes.say(words, (Common.CANCEL, self.cancel), progress=progress)
