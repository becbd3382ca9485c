"""What the coach can be asked."""

from collections.abc import Iterator

from ui.markup import Child, paragraph, row, rows
from ui.screens import Screen
from ui.text import Coaching


class View(Screen):
    title = Coaching.TITLE
    sheet = True

    def body(self) -> Iterator[Child]:
        coach = self.app.coach
        yield rows(
            row(Coaching.CAN_I_WIN, coach.can_i_win, Coaching.CAN_I_WIN_NOTE),
            row(Coaching.SHOW_MOVE, coach.show_move, Coaching.SHOW_MOVE_NOTE),
            row(Coaching.WHERE, coach.where_lost, Coaching.WHERE_NOTE),
            row(Coaching.WATCH, coach.watch, Coaching.WATCH_NOTE),
        )
        yield paragraph(Coaching.ABOUT, "quiet")
