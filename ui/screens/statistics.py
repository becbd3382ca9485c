"""Statistics for each game and mode."""

from collections.abc import Iterator
from functools import reduce
from typing import TYPE_CHECKING

from engine.games import FAMILIES, modes_of
from engine.records.attempt import Attempt
from engine.records.stats import Result, Totals
from engine.rules import Rules
from ui import text
from ui.markup import Child, Node, choice, el, facts, icon, paragraph, row, rows
from ui.screens import Screen
from ui.text import History, Statistics

if TYPE_CHECKING:
    from ui.app import App

RECENT = 20
# A pasted board may be one move from a win, so boards stay apart from the records for deals.
FILTERS = {
    "all": ("winnable", "random", "daily"),
    "winnable": ("winnable",),
    "unscreened": ("random", "daily"),
    "board": ("board",),
}


class View(Screen):
    title = Statistics.TITLE

    def __init__(self, app: "App", family: str = "") -> None:
        super().__init__(app)
        self._rules, self._filter = app.play.rules, "all"
        self._choose_game(family or self._rules.family)

    def _choose_game(self, family: str) -> None:
        playing = self.app.play.rules
        self._rules = playing if playing.family == family else self.app.settings.mode(family)

    def _choose_mode(self, rules: Rules) -> None:
        self._rules = rules

    def _choose_filter(self, name: str) -> None:
        self._filter = name

    def body(self) -> Iterator[Child]:
        rules, shelf = self._rules, self.app.shelf
        sums, kinds = shelf.totals(), dict(Statistics.KINDS)
        if not any(group.endswith("/board") for group in sums):
            del kinds["board"]
        games = {family: modes_of(family)[0].title for family in FAMILIES}
        modes = {mode: mode.mode for mode in modes_of(rules.family)}
        yield el(
            "div",
            "filters",
            choice(Statistics.GAME, games, rules.family, self._choose_game),
            choice(Statistics.MODE, modes, rules, self._choose_mode) if rules.mode else el("div"),
            choice(Statistics.KIND, kinds, self._filter, self._choose_filter),
        )
        groups = [f"{rules.id}/{kind}" for kind in FILTERS[self._filter]]
        totals = reduce(Totals.plus, (sums.get(group, Totals()) for group in groups))
        recent = [a for a in shelf.all() if (r := Result.of(a)) and r.group in groups][:RECENT]
        yield facts(_figures(totals))
        yield el("h3", "", Statistics.FORM)
        yield _chart(recent[::-1]) if recent else paragraph(Statistics.NO_GAMES, "nothing")
        yield paragraph(Statistics.HOW, "quiet")
        opener = self.app.navigator.opener
        yield rows(
            row(History.TITLE, opener("history"), History.NOTE, icon("clock")),
            row(Statistics.RESET, opener("reset"), lead=icon("close")),
        )


def _figures(totals: Totals) -> list[tuple[str, str]]:
    rate = round(100 * totals.won / max(totals.played, 1))
    if 0 < totals.won < totals.played:
        rate = min(max(rate, 1), 99)  # Rounding must not claim all or none.
    return [
        (Statistics.PLAYED, f"{totals.played:,}"),
        (Statistics.WON, f"{totals.won:,}"),
        (Statistics.RATE, f"{rate}%" if totals.played else "–"),
        (Statistics.FEWEST, str(totals.fewest) if totals.won else "–"),
        (Statistics.FASTEST, text.duration(totals.fastest) if totals.won else "–"),
        (Statistics.TIME, text.duration(totals.ms)),
    ]


def _chart(attempts: list[Attempt]) -> Node:
    lengths = [attempt.win.moves if attempt.win else attempt.at for attempt in attempts]
    bars = (
        el("i", "won" if attempt.win else "", style=f"height:{8 + 92 * moves // max(*lengths, 1)}%")
        for attempt, moves in zip(attempts, lengths, strict=True)
    )
    wins = sum(bool(attempt.win) for attempt in attempts)
    caption = Statistics.CHART.format(won=wins, games=text.counted(len(attempts), "game"))
    chart = el("div", "chart", *bars, aria_hidden="true")
    return el("figure", "", chart, el("figcaption", "quiet", caption))
