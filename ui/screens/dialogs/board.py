"""Pasting a board of your own."""

from collections.abc import Iterator
from dataclasses import dataclass

from engine.entry import Entry
from engine.errors import PatienceError, because
from engine.formats.board import Reading, understand_board, write_board
from engine.formats.links import Link
from ui.kit.markup import Child, Node, button, choice, el, message, paragraph
from ui.saves.safe_storage import SafeStorage
from ui.screens.dialog import Dialog
from ui.screens.dialogs.draft import Draft
from ui.screens.dialogs.pictures import whole_board
from ui.screens.game_switch import GameSwitch
from ui.words import names
from ui.words.catalogue import Boards
from ui.words.reasons import explain


@dataclass
class BoardDialog(Dialog):
    switch: GameSwitch
    entry: Entry  # The mode to play, where the text fits more than one.
    drafts: SafeStorage

    def __post_init__(self) -> None:
        self._draft = Draft(self.drafts, "board")
        self._read()

    @property
    def title(self) -> str:
        return Boards.TITLE

    def body(self) -> Iterator[Child]:
        box = el(
            "textarea",
            "board",
            value=self._draft.text,
            rows="9",
            wrap="off",
            spellcheck="false",
            autocapitalize="off",
        )
        yield el("label", "field", el("span", "", Boards.FIELD), box._replace(on_input=self._type))
        yield message(self._draft.error, "alert")
        yield message(self._status())
        yield el("div", "board-questions", *self._questions())
        yield button(Boards.PLAY, self._play, "primary")
        ways = self._ways()
        yield _picture(ways[0]) if _is_certain(ways) else paragraph(Boards.FORM, "quiet")

    def _status(self) -> str:
        if self._readings:
            return Boards.READ_AS.format(game=names.game_name(self._mode()))
        return "" if self._draft.error or not self._draft.text.strip() else self._fault

    def _questions(self) -> Iterator[Node]:
        modes = {reading.entry: names.game_name(reading.entry) for reading in self._readings}
        if len(modes) > 1:
            yield choice(Boards.GAME, modes, self._mode(), self._choose_mode)
        if (ways := self._ways()) and not _is_certain(ways):
            options: dict[Reading | None, Child] = {
                way: el("span", "way", Boards.WAYS[way.in_rows], _picture(way)) for way in ways
            }
            question = Boards.WHICH_WAY if len(ways) > 1 else _confirm()
            yield choice(question, options, self._chosen(), self._choose, "segments ways")

    def _mode(self) -> Entry:
        modes = [reading.entry for reading in self._readings]
        wanted = self.entry, self.switch.next_mode(modes[0].family)
        return next((mode for mode in wanted if mode in modes), modes[0])

    def _ways(self) -> list[Reading]:
        return [reading for reading in self._readings if reading.entry is self._mode()]

    def _chosen(self) -> Reading | None:
        ways = self._ways()
        return next(
            (way for way in ways if _is_certain(ways) or way.in_rows == self._in_rows), None
        )

    def _read(self) -> None:
        self._fault = ""
        self._in_rows: bool | None = None
        try:
            self._readings = understand_board(self._draft.text)
        except PatienceError as error:
            self._readings, self._fault = [], explain(error.reason)

    def _type(self, typed: str) -> None:
        self._draft.type(typed)
        self._read()

    def _choose_mode(self, entry: Entry) -> None:
        self.entry = entry

    def _choose(self, way: Reading | None) -> None:
        self._in_rows, self._draft.error = way.in_rows if way else None, ""

    def _play(self) -> None:
        if chosen := self._chosen():
            self._draft.used()
            board = write_board(chosen.entry, chosen.position)
            self.switch.start(Link(chosen.entry.id, board=board))
        else:
            choose = Boards.CHOOSE_WAY if len(self._ways()) > 1 else _confirm()
            self._draft.error = self._fault or choose


def _is_certain(ways: list[Reading]) -> bool:
    return len(ways) == 1 and not ways[0].unsure


def _confirm() -> str:
    return explain(because("board-confirm"))


def _picture(reading: Reading) -> Node:
    return el("div", "felt board-picture", whole_board(reading.entry.rules, reading.position))
