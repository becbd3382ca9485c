"""The page's listeners. Each is made once and hands its event to the app."""

import gc
import json
from functools import partial

from pyodide.ffi import create_proxy
from pyscript import document, window

from ui.app import App
from ui.browser.dom import Event, listen
from ui.browser.page import BrowserPage, reporting_faults
from ui.browser.pointers import Pointers
from ui.keyboard import action_for


def start() -> None:
    reporting_faults(_start)


def _start() -> None:
    page = BrowserPage()
    app = App(page, page.history.take_fragment())
    page.deliver = app.on_event
    Pointers(app, page)
    _Window(app, page)
    early = json.loads(window.patience.takePicture())
    window.patience.ready()
    gc.freeze()  # What start-up made stays for good, so no later collection need walk it.
    gc.enable()
    # Taps on the picture of another game, or of an unreadable one, would make the wrong moves.
    if early.get("attempt") == app.play.attempt.id:
        for done in early["inputs"]:
            app.on_input(partial(app.controls.replay_input, done))


class _Window:
    def __init__(self, app: App, page: BrowserPage) -> None:
        self._app, self._page = app, page
        listen(document, "click", self._click)
        listen(document, "input", self._input)
        listen(document, "keydown", self._key)
        listen(page.dialog, "cancel", self._escape)
        listen(window, "popstate", self._popstate)
        listen(window, "hashchange", self._hashchange)
        listen(window, "storage", self._storage)
        listen(window, "pagehide", lambda _: app.set_visible(False))
        listen(window, "pageshow", lambda _: app.set_visible(self._showing()))
        listen(document, "visibilitychange", lambda _: app.set_visible(self._showing()))
        listen(window, "patience:offline", self._news)
        listen(window, "patience:update", self._news)
        window.ResizeObserver.new(create_proxy(self._resize)).observe(page.table.element)
        if not self._showing():
            app.set_visible(False)

    @staticmethod
    def _showing() -> bool:
        return not document.hidden and document.visibilityState == "visible"

    def _click(self, event: Event) -> None:
        app, target = self._app, event.target
        if target.id == "screen":  # The backdrop.
            app.on_input(app.navigator.close_all)
        elif control := target.closest("#controls button"):
            app.on_input(lambda: app.controls.press(control.id))
        elif action := next((n.on_click for n in self._page.nodes_at(target) if n.on_click), None):
            app.on_input(action)
        if not event.detail:  # A key or a screen reader pressed it.
            self._page.keep_focus()

    def _input(self, event: Event) -> None:
        target = event.target
        node = next(iter(self._page.nodes_at(target)), None)
        if node and (action := node.on_input):
            self._app.on_input(lambda: action(target.value))
        elif node and node.on_file and target.files.length:
            self._page.read_file(target, node.on_file)

    def _key(self, event: Event) -> None:
        target, key = event.target, getattr(event, "key", None) or ""  # Autofill sends none.
        if key == "Enter" and (name := target.getAttribute("data-enter")):
            event.preventDefault()
            document.getElementById(name).click()
            return
        if target.closest("#crash"):
            return
        if event.altKey or (target.tagName == "INPUT" and key != "Escape"):
            return
        if len(key) == 1:
            key = key.upper() if event.shiftKey else key.lower()  # Whatever Caps Lock says.
        control, on_button = event.ctrlKey or event.metaKey, target.tagName == "BUTTON"
        if action := action_for(self._app, key, control=control, on_button=on_button):
            event.preventDefault()
            self._app.on_input(action)
            self._page.keep_focus()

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

    def _news(self, event: Event) -> None:
        self._app.on_event(lambda: self._app.upkeep.hear(event.type.removeprefix("patience:")))
