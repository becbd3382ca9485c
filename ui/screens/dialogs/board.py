"""Pasting a board of your own."""

from collections.abc import Iterator
from dataclasses import dataclass

from engine.entry import Entry
from engine.errors import PatienceError
from engine.formats.links import Link
from engine.game import Game
from engine.registry import GAMES
from ui.kit.markup import Child, button, choice, el, message, paragraph
from ui.saves.vault import Vault
from ui.screens.dialog import Dialog
from ui.screens.game_switch import GameSwitch
from ui.words import names
from ui.words.catalogue import Boards

DRAFT = "draft:board"


@dataclass
class BoardDialog(Dialog):
    switch: GameSwitch
    entry: Entry
    drafts: Vault

    title = Boards.TITLE

    def __post_init__(self) -> None:
        self._games = {e: names.game_name(e) for e in GAMES.values() if e.family.has_board_text}
        if self.entry not in self._games:
            self.entry = next(iter(self._games))
        self._typed, self._error = self.drafts.get(DRAFT) or "", ""

    def body(self) -> Iterator[Child]:
        yield choice(Boards.GAME, self._games, self.entry, self._choose, "segments tiles")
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

    def _choose(self, entry: Entry) -> None:
        self.entry, self._error = entry, ""

    def _type(self, typed: str) -> None:
        self._typed, self._error = typed, ""
        self.drafts.put(DRAFT, typed)

    def _play(self) -> None:
        try:
            board = Game.from_board(self.entry.id, self._typed).board()
        except PatienceError as error:
            self._error = str(error)
        else:
            self.drafts.remove(DRAFT)
            self.switch.start(Link(self.entry.id, board=board))
