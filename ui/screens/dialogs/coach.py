"""What the coach can be asked."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from ui.coach.coach import Coach
from ui.coach.findings import Topic
from ui.kit.markup import Child, paragraph, row, rows
from ui.screens.dialog import Dialog
from ui.screens.navigator import Navigator
from ui.words.catalogue import Coaching


@dataclass
class CoachDialog(Dialog):
    coach: Coach
    navigator: Navigator

    title = Coaching.TITLE
    shape = "sheet"

    def body(self) -> Iterator[Child]:
        yield rows(
            row(Coaching.CAN_I_WIN, partial(self._ask, "can-win"), Coaching.CAN_I_WIN_NOTE),
            row(Coaching.SHOW_MOVE, partial(self._ask, "winning-move"), Coaching.SHOW_MOVE_NOTE),
            row(Coaching.WHERE, partial(self._ask, "where-lost"), Coaching.WHERE_NOTE),
            row(Coaching.WATCH, partial(self._ask, "solution"), Coaching.WATCH_NOTE),
        )
        yield paragraph(Coaching.ABOUT, "quiet")

    def _ask(self, topic: Topic) -> None:
        self.navigator.close_all()
        self.coach.ask(topic)
