"""`ui.kit.page.Page`, in a real browser."""

import json
import traceback
from collections.abc import Callable
from typing import Any

from pyodide.ffi import create_once_callable, create_proxy
from pyscript import document, window

from engine.records.fields import dumps
from ui.browser.database import BrowserDatabase
from ui.browser.dom import Element
from ui.browser.history import History
from ui.browser.storage import WebStorage
from ui.kit.markup import Action
from ui.kit.page import Format, Listener
from ui.kit.patch import Change

LAST_DATE_MS = 253_402_000_000_000  # Late in the year 9999.
_NO_SCROLL = window.JSON.parse('{"preventScroll": true}')


def reporting_faults(action: Action) -> None:
    """For code whose errors would otherwise be swallowed. A listener's reach crash.js unaided."""
    try:
        action()
    except Exception:
        window.patience.crash(traceback.format_exc())
        raise


class BrowserPage:
    def __init__(self) -> None:
        self.storage = WebStorage("localStorage")
        self.tab_storage = WebStorage("sessionStorage")
        self.database = BrowserDatabase(self._deliver_answer)
        self.table = document.getElementById("table")
        self.table_has_focus = False  # Kept up to date by a listener, which is cheaper than asking.
        self.dialog = document.getElementById("screen")
        self.history = History()
        # Runs a delayed action through the app, once there is one.
        self.deliver: Callable[[Action], object] = lambda action: action()
        self._ticks, self._now = window.performance.now, window.Date.now
        self._set_timeout, self._clear_timeout = window.setTimeout, window.clearTimeout
        self._shell = window.patience
        self._paint = self._shell.paint
        self._timers: dict[str, tuple[int, Action]] = {}
        self._listener: Listener | None = None
        self._after_frame = self._shell.afterFrame
        self._framed_action: Action = lambda: None
        self._framed = create_proxy(lambda: self._framed_action())
        self._from_solver = create_proxy(self._hear)
        self._ring = create_proxy(lambda name: self.deliver(self._timers.pop(name)[1]))

    def now(self) -> int:
        return int(self._now())

    def ticks(self) -> float:
        return float(self._ticks())

    def today(self) -> int:
        return self.day_at(self.now())

    def day_at(self, ms: int) -> int:
        date = window.Date.new(float(min(ms, LAST_DATE_MS)))
        return int(date.getFullYear() * 10000 + (date.getMonth() + 1) * 100 + date.getDate())

    def format(self, kind: Format, value: float) -> str:
        return str(self._shell.format(kind, value))

    def first_weekday(self) -> int:
        return int(self._shell.firstWeekday())

    def languages(self) -> dict[str, str]:
        languages: dict[str, str] = json.loads(self._shell.languages())
        return languages

    def catalogue(self) -> str:
        return str(self._shell.compiled())

    def load_language(self, choice: str, done: Callable[[bool], object]) -> None:
        self._when_done(done, "loadLanguage", choice)

    def address(self) -> str:
        return str(window.location.origin + window.location.pathname)

    def pictured_deal(self) -> int:
        return int(self._shell.picturedDeal())

    def paint(self, changes: list[Change]) -> None:
        self._paint(dumps(changes))

    def table_size(self) -> tuple[int, int]:
        return self.table.clientWidth, self.table.clientHeight

    def focus_table(self) -> None:
        self.table.querySelector('[tabindex="0"]').focus(_NO_SCROLL)

    def window_size(self) -> tuple[int, int]:
        return window.innerWidth, window.innerHeight

    def has_mouse(self) -> bool:
        return bool(window.matchMedia("(hover: hover) and (pointer: fine)").matches)

    def celebrate(self) -> None:
        self._shell.cascade()

    def open_dialog(self, scroll: int) -> None:
        if not self.dialog.open:
            self.dialog.showModal()
        document.getElementById("screen-title").focus()
        if scroll:
            self.dialog.querySelector(".content").scrollTop = scroll

    def dialog_scroll(self) -> int:
        return int(self.dialog.querySelector(".content").scrollTop)

    def close_dialog(self) -> None:
        self.dialog.close()

    def restyled(self) -> None:
        self._shell.restyled()

    def path_of(self, target: Element) -> list[str | int]:
        path: list[str | int] = json.loads(self._shell.pathOf(target))
        return path

    def keep_focus(self) -> None:
        """If what had the focus has gone, or the game is won, put it somewhere sensible."""
        focused = document.activeElement
        title = document.getElementById("result-title")
        lost = focused.tagName == "BODY" or not focused.getClientRects().length
        if lost or (title and self.table.contains(focused)):
            heir = document.querySelector("dialog[open] h2, #bar button") or title
            if heir:
                heir.focus()
            else:
                self.focus_table()

    def cue(self, name: str, *, sound: bool, haptics: bool) -> None:
        self._shell.cue(name, sound, haptics)

    def set_depth(self, screens: int) -> None:
        self.history.set_depth(screens)

    def after_frame(self, action: Action) -> None:
        self._framed_action = action
        self._after_frame(self._framed)

    def set_timer(self, name: str, ms: int, action: Action) -> None:
        self.cancel_timer(name)
        self._timers[name] = self._set_timeout(self._ring, ms, name), action

    def cancel_timer(self, name: str) -> None:
        if name in self._timers:
            self._clear_timeout(self._timers.pop(name)[0])

    def share(self, url: str, done: Callable[[str], object]) -> None:
        self._when_done(done, "share", url)

    def persist(self, *, asked: bool) -> None:
        self._shell.persist(asked)

    def install_route(self) -> str:
        return str(self._shell.installRoute())

    def install(self) -> None:
        self._shell.install()

    def update(self, done: Callable[[bool], object]) -> None:
        self._when_done(done, "update")

    def download(self, name: str, content: str) -> None:
        self._shell.save(name, content)

    def fetch(self, path: str, done: Callable[[str | None], object]) -> None:
        self._when_done(done, "load", path)

    def read_file(self, picker: Element, done: Callable[[bytes], object]) -> None:
        def hear(buffer: Any) -> None:
            reporting_faults(lambda: done(buffer.to_bytes()))

        self._shell.whenDone(create_once_callable(hear), "read", picker)

    def copy(self, text: str, done: Callable[[str], object]) -> None:
        self._when_done(done, "copy", text)

    def load_part(self, name: str, done: Callable[[bool], object]) -> None:
        if self._shell.hasPart(name):
            done(True)
        else:
            self._when_done(done, "loadPart", name)

    def pool(self, game_id: str) -> dict[str, list[int]] | None:
        pool: dict[str, list[int]] | None = json.loads(self._shell.pool(game_id))
        return pool

    def ask_solver(self, question: str, seconds: int, hear: Listener) -> None:
        self._listener = hear
        self._shell.ask(question, seconds, self._from_solver)

    def cancel_solver(self) -> None:
        self._shell.cancel()

    def _hear(self, text: str) -> None:
        message = json.loads(text)
        if listener := self._listener:
            self.deliver(lambda: listener(message.get("progress"), message.get("answer")))

    def _deliver_answer(self, action: Action) -> None:
        reporting_faults(lambda: self.deliver(action))

    def _when_done(self, done: Callable[[Any], object], job: str, *arguments: object) -> None:
        """A promise that reached Python would load asyncio, so JavaScript does the waiting."""

        def hear(value: object = None) -> None:
            self._deliver_answer(lambda: done(value))

        self._shell.whenDone(create_once_callable(hear), job, *arguments)
