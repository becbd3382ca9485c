"""How to play. The words come from static/help, so a new game needs nothing here."""

import json
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from ui.markup import Child, button, el, paragraph
from ui.screens import Screen
from ui.text import Common, Help

if TYPE_CHECKING:
    from ui.app import App


class View(Screen):
    def __init__(self, app: "App", family: str = "") -> None:
        super().__init__(app)
        self._rules = app.settings.mode(family) if family else app.play.rules
        self.title = Help.GAME_TITLE.format(game=self._rules.title)
        self._load()

    def _load(self) -> None:
        self._sections: list[dict[str, Any]] = []
        self._failed = False
        self.app.page.fetch(f"help/{self._rules.family}.json", self._loaded)

    def _loaded(self, content: str | None) -> None:
        self._sections, self._failed = json.loads(content or "[]"), content is None

    def body(self) -> Iterator[Child]:
        if self._failed:
            yield paragraph(Help.FAILED, "nothing")
            yield button(Common.RETRY, self._load)
        for section in self._sections:
            yield el("h3", "", section["title"])
            yield from map(paragraph, section["text"].strip().split("\n\n"))
