"""The daily deal's calendar."""

from collections.abc import Iterator
from datetime import date
from functools import partial
from typing import TYPE_CHECKING

from engine.daily import OPEN_DAYS, day_text, days_before
from engine.links import Link
from engine.records.ledger import won_dailies
from ui import text
from ui.markup import Child, Node, button, el, icon, paragraph
from ui.screens import Screen
from ui.screens.parts import mode_choice
from ui.text import Daily

if TYPE_CHECKING:
    from ui.app import App


class View(Screen):
    def __init__(self, app: "App", family: str) -> None:
        super().__init__(app)
        self._family = family
        self._months_back = 0
        self.title = Daily.GAME_TITLE.format(game=app.settings.mode(family).title)

    def body(self) -> Iterator[Child]:
        app, today = self.app, self.app.page.today()
        yield mode_choice(app, self._family, Daily.MODE)
        yield button(Daily.TODAY, lambda: self._play(app.page.today()), "primary")
        year, month = divmod(today // 10000 * 12 + today // 100 % 100 - 1 - self._months_back, 12)
        first = year * 10000 + (month + 1) * 100 + 1
        yield el(
            "div",
            "month",
            self._turner("back", Daily.EARLIER, 1),
            el("h3", "", f"{text.month_name(first)} {year}", aria_live="polite"),
            self._turner("next", Daily.LATER, -1),
        )
        yield el("div", "calendar", *self._days(first, today))
        yield paragraph(Daily.KEY, "quiet")
        yield paragraph(Daily.HONEST, "quiet")

    def _turner(self, symbol: str, label: str, step: int) -> Node:
        def turn() -> None:
            self._months_back = max(self._months_back + step, 0)

        at_end = self._months_back + step < 0
        return button(icon(symbol), turn, "bare", aria_label=label, aria_disabled=at_end and "true")

    def _days(self, first: int, today: int) -> Iterator[Node]:
        shelf, game = self.app.shelf, self.app.settings.mode(self._family).id
        attempts = shelf.all()
        won = won_dailies(shelf.ledgers.all(), attempts)
        begun = {a.deal for a in attempts if a.unfinished and (a.game, a.kind) == (game, "daily")}
        yield from (el("span", "weekday", name, aria_hidden="true") for name in Daily.WEEKDAYS)
        yield from (el("span") for _ in range(date.fromisoformat(day_text(first)).weekday()))
        earliest = days_before(today, OPEN_DAYS - 1)
        for day in (days_before(first, -n) for n in range(31)):
            if day // 100 != first // 100:
                break
            moves = won.get(f"{game}/{day}")
            state = (
                Daily.WON.format(moves=text.moves(moves)) if moves else Daily.BEGUN * (day in begun)
            )
            classes = "day" + " won" * bool(moves) + " today" * (day == today)
            mark = str(moves) if moves else "…" * (day in begun)
            face = el("b", "", str(day % 100)), el("small", "", mark)
            label = ", ".join(filter(None, (text.date(day), state)))
            if earliest <= day <= today:
                cell = el("button", classes, *face, type="button", aria_label=label)
                yield cell._replace(on_click=partial(self._play, day))
            else:
                yield el("span", classes, *face, role="img", aria_label=label)

    def _play(self, day: int) -> None:
        self.app.dealer.open(Link(self.app.settings.mode(self._family).id, day, daily=True))
