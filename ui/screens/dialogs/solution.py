"""Watching a solution that is pasted in standard notation."""

from collections.abc import Iterator
from dataclasses import dataclass

from engine import notation
from engine.errors import PatienceError
from engine.formats.links import Link
from engine.game import Game
from ui.kit.markup import Child, button, el, message, paragraph
from ui.saves.safe_storage import SafeStorage
from ui.screens.dialog import Dialog
from ui.screens.dialogs.draft import Draft
from ui.screens.game_switch import GameSwitch
from ui.screens.viewer import Viewer
from ui.session.replay import Replay
from ui.session.session import Session
from ui.words import names
from ui.words.catalogue import Notation
from ui.words.reasons import explain


@dataclass
class SolutionDialog(Dialog):
    session: Session
    switch: GameSwitch
    viewer: Viewer
    drafts: SafeStorage

    def __post_init__(self) -> None:
        self._draft = Draft(self.drafts, "solution")

    @property
    def title(self) -> str:
        return Notation.TITLE

    def body(self) -> Iterator[Child]:
        box = el("textarea", "board", value=self._draft.text, rows="7", spellcheck="false",
                 autocapitalize="off")  # fmt: skip
        label = Notation.FIELD.format(deal=names.deal_name(self.session.attempt.link()))
        yield el("label", "field", el("span", "", label), box._replace(on_input=self._draft.type))
        yield message(self._draft.error, "alert")
        yield button(Notation.WATCH, self._watch, "primary")
        yield paragraph(Notation.FORM, "quiet")

    def _watch(self) -> None:
        start = self.session.attempt.link()
        try:
            deal, written = notation.parse(self._draft.text)
            link = start if deal in (None, start.deal) else Link(start.game_id, deal or 0)
            game = Game.from_link(link)
            game = game.branch(notation.read(game, written))
        except PatienceError as error:
            self._draft.error = explain(error.reason)
            return
        self._draft.used()
        # Another deal's is watched over the game on the table, which is there again on closing.
        attempt = self.session.attempt if link == start else self.switch.save_for_later(link)
        self.session.note_help(attempt.id, "solution")
        self.viewer.play(Replay(attempt, game))
