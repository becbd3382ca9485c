"""The games on record, each a way into its replay."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from engine.records.attempt import Attempt
from engine.registry import GAMES
from ui.coach.coach import Coach
from ui.kit.markup import Child, Node, button, el, icon, paragraph, row, rows
from ui.kit.page import Page
from ui.saves.shelf import Shelf
from ui.screens.dialog import Dialog
from ui.screens.navigator import Navigator
from ui.screens.viewer import Viewer
from ui.session.session import Session
from ui.words import names
from ui.words.catalogue import Coaching, History

PAGE = 40


@dataclass
class HistoryDialog(Dialog):
    page: Page
    shelf: Shelf
    session: Session
    coach: Coach
    viewer: Viewer
    navigator: Navigator

    title = History.TITLE
    _shown = PAGE

    def body(self) -> Iterator[Child]:
        attempts = [attempt for attempt in self.shelf.all() if attempt.moved]
        if not attempts:
            yield paragraph(History.NONE, "nothing")
            return
        last_day = 0
        for attempt in attempts[: self._shown]:
            day = self.page.day_at(attempt.played_at)
            if day != last_day:
                last_day = day
                yield el("h3", "", names.date(day))
            ask = button(Coaching.WHERE, partial(self._where_lost, attempt), "aside")
            yield rows(self._row(attempt), None if attempt.win or not attempt.at else ask)
        if len(attempts) > self._shown:
            yield button(History.MORE, self._more)

    def _where_lost(self, attempt: Attempt) -> None:
        if attempt.id == self.session.attempt.id:
            self.navigator.close_all()
            self.coach.ask("where-lost")
        elif replay := self.viewer.replay(attempt, attempt.at):
            self.coach.review(replay)

    def _more(self) -> None:
        self._shown += PAGE

    def _row(self, attempt: Attempt) -> Node:
        win = attempt.win
        played = win or attempt
        parts = (
            History.WON if win else History.UNFINISHED if attempt.open else History.NOT_WON,
            names.moves(win.moves if win else attempt.at),
            names.duration(played.ms),
            names.counted(played.hints, "hint") if played.hints else "",
            names.counted(played.proved, "proved hint") if played.proved else "",
            "" if attempt.counts else History.NOT_COUNTED,
            History.COPY if attempt.copy_of else "",
        )
        name = f"{names.game_name(GAMES[attempt.game])} · {names.deal_name(attempt.link())}"
        lead = icon("check" if win else "clock" if attempt.open else "dash")
        return row(name, lambda: self.viewer.replay(attempt), " · ".join(filter(None, parts)), lead)
