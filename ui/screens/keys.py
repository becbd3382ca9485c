"""The list of keys."""

from collections.abc import Iterator

from ui.markup import Child, el
from ui.screens import Screen
from ui.text import Keys


class View(Screen):
    title = Keys.TITLE
    prose = True

    def body(self) -> Iterator[Child]:
        entries = (
            el("div", "", el("dt", "", el("kbd", "", k)), el("dd", "", v)) for k, v in Keys.LIST
        )
        yield el("dl", "keys", *entries)
