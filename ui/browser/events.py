"""The page's listeners. Each is made once and hands its event to the app."""

from collections.abc import Callable
from typing import Any

from pyodide.ffi import create_proxy
from pyscript import document, window

from ui.app import App
from ui.browser.dom import Element
from ui.browser.page import BrowserPage
from ui.markup import Node
from ui.table.gesture import HOLD_MS

Event = Any


def start() -> None:
    page = BrowserPage()
    app = App(page, page.history.take_fragment())
    page.deliver = app.on_event
    _Pointers(app, page)
    _Window(app, page)
    window.patience.ready()


def listen(target: Element, name: str, handler: Callable[[Event], object]) -> None:
    target.addEventListener(name, create_proxy(handler))


class _Pointers:
    def __init__(self, app: App, page: BrowserPage) -> None:
        self._app, self._page = app, page
        self._table = page.table.element
        self._left = self._top = 0.0
        self._pressed, self._pointer = False, 0
        listen(self._table, "pointerdown", self._down)
        listen(self._table, "pointermove", self._move)
        listen(self._table, "pointerup", self._up)
        listen(self._table, "pointercancel", self._cancel)
        listen(self._table, "lostpointercapture", self._lost)
        listen(self._table, "contextmenu", lambda event: event.preventDefault())
        # Left alone, a quick drag counts as a fling, and the browser swallows the next tap.
        listen(self._table, "touchstart", lambda event: event.cancelable and event.preventDefault())
        listen(window, "blur", self._cancel)

    def _point(self, event: Event) -> tuple[int, float, float]:
        return event.pointerId, event.clientX - self._left, event.clientY - self._top

    def _down(self, event: Event) -> None:
        gesture = self._app.table.gesture
        if event.button != 0:
            self._cancel(event)
            return
        box = self._table.getBoundingClientRect()
        self._left, self._top = box.left, box.top
        if event.isTrusted:
            self._table.setPointerCapture(event.pointerId)
        point = self._point(event)
        if self._pressed:
            self._app.on_input(lambda: gesture.down(*point))
        else:
            gesture.down(*point)
        self._pressed, self._pointer = True, point[0]
        self._page.set_timer("hold", HOLD_MS, gesture.hold)

    def _move(self, event: Event) -> None:
        if self._pressed and self._app.table.gesture.move(*self._point(event)):
            self._app.table.draw()

    def _up(self, event: Event) -> None:
        point = self._point(event)
        if self._pressed and point[0] == self._pointer:
            self._release()
            self._app.on_input(lambda: self._app.table.gesture.up(*point))

    def _lost(self, event: Event) -> None:
        if self._pressed and event.pointerId == self._pointer and event.target == self._table:
            self._cancel(event)

    def _cancel(self, _event: Event) -> None:
        if self._pressed:
            self._release()
            self._app.on_event(self._app.table.gesture.cancel)

    def _release(self) -> None:
        self._pressed = False
        self._page.cancel_timer("hold")


class _Window:
    def __init__(self, app: App, page: BrowserPage) -> None:
        self._app, self._page = app, page
        dialog = page.regions["screen"].element
        listen(document, "click", self._click)
        listen(document, "input", self._input)
        listen(document, "keydown", self._key)
        listen(dialog, "cancel", self._escape)
        listen(window, "popstate", self._popstate)
        listen(window, "hashchange", self._hashchange)
        listen(window, "storage", self._storage)
        listen(window, "pagehide", lambda _: app.set_visible(False))
        listen(window, "pageshow", lambda _: app.set_visible(not document.hidden))
        listen(document, "visibilitychange", lambda _: app.set_visible(self._showing()))
        listen(window, "patience:offline", lambda _: app.on_event(self._offline))
        window.ResizeObserver.new(create_proxy(self._resize)).observe(page.table.element)
        if not self._showing():
            app.set_visible(False)

    @staticmethod
    def _showing() -> bool:
        return not document.hidden and document.visibilityState == "visible"

    def _nodes_at(self, target: Element) -> list[Node]:
        regions = self._page.regions.values()
        return [node for r in regions if r.element.contains(target) for node in r.path_to(target)]

    def _click(self, event: Event) -> None:
        app, target = self._app, event.target
        if target.id == "screen":  # The backdrop.
            app.on_input(app.navigator.close_all)
        elif control := target.closest("#controls button"):
            app.on_input(lambda: app.controls.press(control.id))
        elif action := next((n.on_click for n in self._nodes_at(target) if n.on_click), None):
            app.on_input(action)

    def _input(self, event: Event) -> None:
        target = event.target
        node = next(iter(self._nodes_at(target)), None)
        if node and (action := node.on_input):
            self._app.on_input(lambda: action(target.value))
        elif node and node.on_file and target.files.length:
            self._page.read_file(target, node.on_file)

    def _key(self, event: Event) -> None:
        if event.key == "Enter" and (name := event.target.getAttribute("data-enter")):
            event.preventDefault()
            document.getElementById(name).click()

    def _escape(self, event: Event) -> None:
        if event.target.id == "screen":  # A file picker's cancel bubbles up here too.
            event.preventDefault()
            closing = not event.cancelable
            navigator = self._app.navigator
            self._app.on_input(navigator.close_all if closing else navigator.back)

    def _popstate(self, _event: Event) -> None:
        depth = self._page.history.arrived()
        if depth is not None:
            self._app.on_input(lambda: self._app.navigator.go_to(depth))

    def _hashchange(self, _event: Event) -> None:
        if fragment := self._page.history.take_fragment():
            self._app.catch_up()
            self._app.on_input(lambda: self._app.dealer.open_link(fragment))

    def _storage(self, event: Event) -> None:
        if not event.key or event.key.startswith("patience:"):
            self._app.on_event(self._app.settings.reload)

    def _resize(self, _entries: object, _observer: object) -> None:
        table = self._app.table
        if self._page.table.size() != table.size:
            self._app.on_event(table.lay_out)

    def _offline(self) -> None:
        self._app.offline_ready = True
