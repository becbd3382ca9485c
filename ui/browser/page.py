"""`ui.page.Page`, in a real browser."""

import json
import traceback
from collections.abc import Callable, Mapping
from typing import Any

from pyodide.ffi import create_once_callable, create_proxy
from pyscript import document, window

from ui.browser.dom import Element, Painter
from ui.browser.history import History
from ui.browser.storage import WebStorage
from ui.browser.table_view import DomTable
from ui.markup import Action, Attributes, Node
from ui.page import Listener
from ui.patch import nodes_along, patch, same_element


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
        self._painter = Painter()
        self.table = DomTable(document.getElementById("table"), self._painter)
        self.dialog = document.getElementById("screen")
        self.history = History()
        self._regions: dict[str, tuple[Node, ...]] = {}
        # Runs a delayed action through the app, once there is one.
        self.deliver: Callable[[Action], object] = lambda action: action()
        self._ticks, self._now = window.performance.now, window.Date.now
        self._set_timeout, self._clear_timeout = window.setTimeout, window.clearTimeout
        self._shell = window.patience
        self._marks: dict[str, Attributes] = {}
        self._timers: dict[str, tuple[int, Action]] = {}
        self._listener: Listener | None = None
        self._from_solver = create_proxy(self._hear)
        self._ring = create_proxy(lambda name: self.deliver(self._timers.pop(name)[1]))

    def now(self) -> int:
        return int(self._now())

    def ticks(self) -> float:
        return float(self._ticks())

    def today(self) -> int:
        date = window.Date.new()
        return int(date.getFullYear() * 10000 + (date.getMonth() + 1) * 100 + date.getDate())

    def address(self) -> str:
        return str(window.location.origin + window.location.pathname)

    def show(self, region: str, content: Node | None) -> None:
        old, new = self._regions.get(region, ()), (content,) if content else ()
        if old != new:
            patch((region,), old, new, self._painter.changes)
            self._regions[region] = new
        if region == "screen" and (old or new):
            self._present(old[0] if old else None, content)

    def _present(self, old: Node | None, new: Node | None) -> None:
        self.flush()
        if not new:
            self.dialog.close()
            return
        if not self.dialog.open:
            self.dialog.showModal()
        if not (old and same_element(old, new)):
            document.getElementById("screen-title").focus()

    def nodes_at(self, target: Element) -> list[Node]:
        """The nodes that contain `target`, innermost first."""
        path = json.loads(self._shell.pathOf(target))
        return (
            nodes_along(self._regions[path[0]], path[1:])
            if path and path[0] in self._regions
            else []
        )

    def mark(self, element: str, attributes: Attributes) -> None:
        if attributes != self._marks.get(element, {}):
            self._painter.changes.append(("attributes", (element,), attributes))
            self._marks[element] = attributes
            if element == "root":
                self._shell.restyled()

    def flush(self) -> None:
        self._painter.flush()

    def keep_focus(self) -> None:
        """If what had the focus has gone, or the game is won, put it somewhere sensible."""
        focused = document.activeElement
        title = document.getElementById("result-title")
        lost = focused.tagName == "BODY" or not focused.getClientRects().length
        if lost or (title and self.table.element.contains(focused)):
            heir = document.querySelector("dialog[open] h2, #bar button") or title
            (heir or self.table).focus()

    def cue(self, name: str, *, sound: bool, haptics: bool) -> None:
        self._shell.cue(name, sound, haptics)

    def set_depth(self, screens: int) -> None:
        self.history.set_depth(screens)

    def set_timer(self, name: str, ms: int, action: Action) -> None:
        self.cancel_timer(name)
        self._timers[name] = self._set_timeout(self._ring, ms, name), action

    def cancel_timer(self, name: str) -> None:
        if name in self._timers:
            self._clear_timeout(self._timers.pop(name)[0])

    def share(self, url: str, done: Callable[[str], object]) -> None:
        self._when_done(done, "share", url)

    def persist(self) -> None:
        self._shell.persist()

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
        self._when_done(lambda buffer: done(buffer.to_bytes()), "read", picker)

    def copy(self, text: str, done: Callable[[str], object]) -> None:
        self._when_done(done, "copy", text)

    def pool(self, game_id: str) -> dict[str, list[int]]:
        pool: dict[str, list[int]] = json.loads(self._shell.pool(game_id))
        return pool

    def ask_solver(self, question: Mapping[str, object], seconds: int, hear: Listener) -> None:
        self._listener = hear
        self._shell.ask(json.dumps(question), seconds, self._from_solver)

    def cancel_solver(self) -> None:
        self._listener = None
        self._shell.cancel()

    def _hear(self, text: str) -> None:
        message = json.loads(text)
        answer = json.loads(message.get("answer", "null"))
        # Looked up late, because catching up with another tab may cancel the question.
        self.deliver(lambda: self._listener and self._listener(message.get("progress"), answer))

    def _when_done(self, done: Callable[[Any], object], job: str, *arguments: object) -> None:
        """A promise that reached Python would load asyncio, so JavaScript does the waiting."""

        def hear(value: object = None) -> None:
            reporting_faults(lambda: self.deliver(lambda: done(value)))

        self._shell.whenDone(create_once_callable(hear), job, *arguments)
