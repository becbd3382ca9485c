"""The screens that are open over the table. Each is one step in the browser's history."""

from collections.abc import Callable
from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ui.app import App
    from ui.screens import Screen
    from ui.screens.replay import View as ReplayView


class Navigator:
    def __init__(self, app: "App") -> None:
        self._app = app
        self._trail: list[Screen] = []  # Closed screens stay on the end, for Forward.
        self.depth = 0

    @property
    def top(self) -> "Screen | None":
        return self._trail[self.depth - 1] if self.depth else None

    @property
    def replay(self) -> "ReplayView | None":
        return self.top.replay if self.top else None

    def open(self, name: str, *details: object) -> None:
        """Open `ui.screens.<name>`, which is only imported now."""
        self._trail[self.depth :] = [import_module(f"ui.screens.{name}").View(self._app, *details)]
        self.depth += 1

    def opener(self, name: str, *details: object) -> Callable[[], None]:
        return lambda: self.open(name, *details)

    def back(self) -> None:
        self.go_to(self.depth - 1)

    def go_to(self, depth: int) -> None:
        if self.replay:
            self._app.notes.clear()  # What was said was about the replay.
        self.depth = max(0, min(depth, len(self._trail)))

    def close_all(self) -> None:
        self._trail, self.depth = [], 0
