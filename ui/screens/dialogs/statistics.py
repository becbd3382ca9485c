"""Statistics for each game and mode."""

from collections.abc import Iterator
from dataclasses import dataclass

from engine.entry import Entry, Family
from engine.records.attempt import Attempt
from engine.records.stats import Totals, added
from engine.registry import families, modes_of
from ui.kit.markup import Child, Node, choice, el, facts, icon, paragraph, row, rows
from ui.saves.settings import Settings
from ui.saves.shelf import Shelf
from ui.screens.dialog import Dialog
from ui.screens.navigator import Navigator
from ui.words import names
from ui.words.catalogue import History, Statistics

RECENT = 20
# A pasted board may be one move from a win, so boards stay apart from the records for deals.
FILTERS = {
    "all": ("winnable", "random", "daily"),
    "winnable": ("winnable",),
    "unscreened": ("random", "daily"),
    "board": ("board",),
}


@dataclass
class StatisticsDialog(Dialog):
    settings: Settings
    shelf: Shelf
    navigator: Navigator
    on_table: Entry
    family: Family

    title = Statistics.TITLE

    def __post_init__(self) -> None:
        self._filter = "all"
        self._choose_game(self.family)

    def _choose_game(self, family: Family) -> None:
        playing = self.on_table
        self._entry = playing if playing.family == family else self.settings.mode(family)

    def _choose_mode(self, entry: Entry) -> None:
        self._entry = entry

    def _choose_filter(self, name: str) -> None:
        self._filter = name

    def body(self) -> Iterator[Child]:
        entry, shelf = self._entry, self.shelf
        sums, kinds = shelf.totals(), dict(Statistics.KINDS)
        if not any(group.endswith("/board") for group in sums):
            del kinds["board"]
        games = {family: family.title for family in families()}
        modes = {mode: mode.mode for mode in modes_of(entry.family)}
        yield el(
            "div",
            "filters",
            choice(Statistics.GAME, games, entry.family, self._choose_game),
            choice(Statistics.MODE, modes, entry, self._choose_mode) if entry.mode else el("div"),
            choice(Statistics.KIND, kinds, self._filter, self._choose_filter),
        )
        groups = [f"{entry.id}/{kind}" for kind in FILTERS[self._filter]]
        totals = added(sums.get(group, Totals()) for group in groups)
        recent = _recent(shelf.all(), groups)
        yield facts(_figures(totals))
        yield el("h3", "", Statistics.FORM)
        yield _chart(recent[::-1]) if recent else paragraph(Statistics.NO_GAMES, "nothing")
        yield paragraph(Statistics.HOW, "quiet")
        opener = self.navigator.opener
        yield rows(
            row(History.TITLE, opener("history"), History.NOTE, icon("clock")),
            row(Statistics.RESET, opener("reset"), lead=icon("close")),
        )


def _recent(attempts: list[Attempt], groups: list[str]) -> list[Attempt]:
    """The last games played, the latest first. Of two copies of one, a win stands for both."""
    games: dict[str, Attempt] = {}
    for attempt in attempts:
        if attempt.counts and attempt.moved and attempt.group in groups:
            if attempt.counts_as not in games and len(games) == RECENT:
                break
            if attempt.win or attempt.counts_as not in games:
                games[attempt.counts_as] = attempt
    return list(games.values())


def _figures(totals: Totals) -> list[tuple[str, str]]:
    rate = round(100 * totals.won / max(totals.played, 1))
    if 0 < totals.won < totals.played:
        rate = min(max(rate, 1), 99)  # Rounding must not claim all or none.
    return [
        (Statistics.PLAYED, f"{totals.played:,}"),
        (Statistics.WON, f"{totals.won:,}"),
        (Statistics.RATE, f"{rate}%" if totals.played else "–"),
        (Statistics.FEWEST, str(totals.fewest) if totals.won else "–"),
        (Statistics.FASTEST, names.duration(totals.fastest) if totals.won else "–"),
        (Statistics.TIME, names.duration(totals.ms)),
    ]


def _chart(attempts: list[Attempt]) -> Node:
    lengths = [attempt.win.moves if attempt.win else attempt.at for attempt in attempts]
    bars = (
        el("i", "won" if attempt.win else "", style=f"height:{8 + 92 * moves // max(*lengths, 1)}%")
        for attempt, moves in zip(attempts, lengths, strict=True)
    )
    wins = sum(bool(attempt.win) for attempt in attempts)
    caption = Statistics.CHART.format(won=wins, games=names.counted(len(attempts), "game"))
    chart = el("div", "chart", *bars, aria_hidden="true")
    return el("figure", "", chart, el("figcaption", "quiet", caption))
