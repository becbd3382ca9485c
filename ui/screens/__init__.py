"""The screens that open over the table, a module each, whose class is called `View`."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from typing import TYPE_CHECKING

from ui.markup import Child, Node, el, icon_button
from ui.text import Common

if TYPE_CHECKING:
    from ui.app import App
    from ui.screens.replay import View as ReplayView


class Screen(ABC):
    title = ""
    sheet = False  # A sheet is as tall as its content, and leaves the table in view.
    prose = False  # It has no controls, so the keyboard must be able to scroll it directly.
    replay: "ReplayView | None" = None  # Set by the one screen that takes the table over.

    def __init__(self, app: "App") -> None:
        self.app = app

    @abstractmethod
    def body(self) -> Iterable[Child]: ...

    def view(self) -> Node:
        navigator = self.app.navigator
        header = el(
            "div",
            "heading",
            icon_button("back", Common.BACK, navigator.back) if navigator.depth > 1 else None,
            el("h2", "", self.title, id="screen-title", tabindex="-1"),
            icon_button("close", Common.CLOSE, navigator.close_all),
        )
        content = el("div", "content", *self.body(), tabindex=self.prose and "0")
        # A new key makes new elements, so that one screen never inherits another's scroll.
        key = f"{navigator.depth}-{type(self).__module__}"
        return el("div", "screen sheet" if self.sheet else "screen", header, content, key=key)
