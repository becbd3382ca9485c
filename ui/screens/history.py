"""The games on record, each a way into its replay."""

from collections.abc import Iterator
from functools import partial

from engine.games import GAMES
from engine.records.attempt import Attempt
from ui import text
from ui.markup import Child, Node, button, icon, paragraph, row, rows
from ui.screens import Screen
from ui.text import Coaching, History

PAGE = 40


class View(Screen):
    title = History.TITLE
    _shown = PAGE

    def body(self) -> Iterator[Child]:
        attempts = [attempt for attempt in self.app.shelf.all() if attempt.moved]
        if not attempts:
            yield paragraph(History.NONE, "nothing")
            return
        for attempt in attempts[: self._shown]:
            ask = button(Coaching.WHERE, partial(self.app.dealer.where_lost, attempt), "aside")
            yield rows(self._row(attempt), None if attempt.win or not attempt.at else ask)
        if len(attempts) > self._shown:
            yield button(History.MORE, self._more)

    def _more(self) -> None:
        self._shown += PAGE

    def _row(self, attempt: Attempt) -> Node:
        win = attempt.win
        played = win or attempt
        parts = (
            History.WON if win else History.UNFINISHED if attempt.open else History.NOT_WON,
            text.moves(win.moves if win else attempt.at),
            text.duration(played.ms),
            text.counted(played.hints, "hint") if played.hints else "",
            text.counted(played.proved, "proved hint") if played.proved else "",
            "" if attempt.counts else History.NOT_COUNTED,
        )
        name = f"{text.game_name(GAMES[attempt.game])} · {text.deal_name(attempt.link())}"
        lead = icon("check" if win else "clock" if attempt.open else "dash")
        return row(
            name, lambda: self.app.dealer.replay(attempt), " · ".join(filter(None, parts)), lead
        )
