"""The games that were left."""

from collections.abc import Iterator
from dataclasses import dataclass

from ui.kit.markup import Child, paragraph, rows
from ui.saves.attempt_store import AttemptStore
from ui.screens.dialog import Dialog
from ui.screens.dialogs.parts import resume_row
from ui.screens.game_switch import GameSwitch
from ui.session.session import Session
from ui.words.catalogue import Dealing


@dataclass
class UnfinishedDialog(Dialog):
    store: AttemptStore
    session: Session
    switch: GameSwitch

    @property
    def title(self) -> str:
        return Dealing.UNFINISHED

    def body(self) -> Iterator[Child]:
        attempts = self.store.unfinished(self.session.attempt.id)
        if not attempts:
            yield paragraph(Dealing.NONE_UNFINISHED, "nothing")
            return
        yield paragraph(Dealing.UNFINISHED_NOTE, "quiet")
        yield rows(*(resume_row(self.switch, attempt) for attempt in attempts))
