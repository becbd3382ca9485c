"""How to play. The words come from static/help, so a new game needs nothing here."""

import json
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from engine.games import GAMES
from engine.moves import Move
from ui.markup import Child, Node, button, el, paragraph
from ui.screens import Screen
from ui.screens.pictures import some_piles, whole_deal
from ui.table.marks import Marks
from ui.text import Common, Help

if TYPE_CHECKING:
    from ui.app import App


class View(Screen):
    prose = True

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
            if pictures := section.get("picture"):
                yield el("div", "pictures", *map(self._picture, pictures))

    def _picture(self, picture: dict[str, Any]) -> Node:
        rules = GAMES[picture["game"]] if "game" in picture else self._rules
        face, verdict, marks = self.app.settings.look("face"), None, Marks()
        if "move" in picture:
            move, legal = Move.parse(picture["move"]), picture["legal"]
            marks = Marks(hint=move) if legal else Marks(blamed=move)
            verdict = el("b", "" if legal else "illegal", Help.LEGAL if legal else Help.ILLEGAL)
        piles = picture.get("piles")
        table = some_piles(rules, piles, face, marks) if piles else whole_deal(rules, face)
        caption = el("figcaption", "", verdict, picture["caption"])
        return el("figure", "picture", el("div", "felt", table), caption)
