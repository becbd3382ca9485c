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
from ui.screens.viewer import Viewer
from ui.words import names
from ui.words.catalogue import Amounts, Coaching, History, Reviewing

PAGE = 40


@dataclass
class HistoryDialog(Dialog):
    page: Page
    shelf: Shelf
    coach: Coach
    viewer: Viewer

    _shown = PAGE

    @property
    def title(self) -> str:
        return History.TITLE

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
            yield rows(self._row(attempt), el("div", "asides", *self._questions(attempt)))
        if len(attempts) > self._shown:
            yield button(History.MORE, self._more)

    def _questions(self, attempt: Attempt) -> Iterator[Node]:
        if attempt.win or attempt.at:
            yield button(Reviewing.TITLE, partial(self.viewer.review, attempt), "aside")
        if attempt.at and not (attempt.win or attempt.unwinnable):
            yield button(Coaching.WHERE, partial(self._where_lost, attempt), "aside")

    def _where_lost(self, attempt: Attempt) -> None:
        if replay := self.viewer.replay(attempt, attempt.at):
            self.coach.ask_about(replay)

    def _more(self) -> None:
        self._shown += PAGE

    def _row(self, attempt: Attempt) -> Node:
        win = attempt.win
        played = win or attempt
        parts = (
            _outcome(attempt),
            names.moves(win.moves if win else attempt.at),
            names.duration(played.ms),
            Amounts.HINTS.format(played.hints) if played.hints else "",
            Amounts.PROVED_HINTS.format(played.proved) if played.proved else "",
            "" if attempt.counts else History.NOT_COUNTED,
            History.COPY if attempt.copy_of else "",
        )
        name = f"{names.game_name(GAMES[attempt.game])} · {names.deal_name(attempt.link())}"
        lead = icon(
            "check" if win else "clock" if attempt.open and not attempt.unwinnable else "dash"
        )
        return row(name, lambda: self.viewer.replay(attempt), " · ".join(filter(None, parts)), lead)


def _outcome(attempt: Attempt) -> str:
    if attempt.win:
        return History.WON
    if attempt.unwinnable:
        return History.UNWINNABLE
    return History.UNFINISHED if attempt.open else History.NOT_WON
