"""`ui.kit.page.Database`, in a real browser."""

from collections.abc import Callable

from pyodide.ffi import create_once_callable
from pyscript import window

from ui.kit.markup import Action


class BrowserDatabase:
    def __init__(self, deliver: Callable[[Action], object]) -> None:
        self._deliver, self._when_done = deliver, window.patience.whenDone

    def recent(self) -> list[str]:
        return str(window.patience.takeRecentGames()).splitlines()

    def ask(self, request: str, done: Callable[[str | None], object], *, quiet: bool) -> None:
        def hear(answer: str | None = None) -> None:
            if answer is None or not quiet:
                self._deliver(lambda: done(answer))

        self._when_done(create_once_callable(hear), "askArchive", request)
