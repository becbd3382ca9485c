"""Pointer events on the table, and the clicks that screen readers send in their place."""

from pyodide.ffi import create_proxy
from pyscript import window

from ui.app import App
from ui.browser.dom import Event, listen
from ui.browser.page import BrowserPage
from ui.table.gesture import HOLD_MS
from ui.table.layout import Spot

# A click this soon after a pointer was lifted is that pointer's own.
ECHO_MS = 300


class Pointers:
    def __init__(self, app: App, page: BrowserPage) -> None:
        self._app, self._page = app, page
        self._pressed = False
        self._lifted_at = -ECHO_MS * 1.0
        table = page.table
        window.patience.watchPointers(create_proxy(self._hear), HOLD_MS)
        listen(table.element, "click", self._click)
        listen(table.element, "focusin", lambda _: setattr(table, "has_focus", True))
        listen(table.element, "focusout", lambda _: setattr(table, "has_focus", False))

    def _hear(self, phase: str, pointer: int, x: float, y: float) -> None:
        app, gesture = self._app, self._app.table.gesture
        if phase == "move":
            if gesture.move(pointer, x, y):
                app.table.draw()
            self._page.flush()
            return
        if phase == "hold":
            app.on_event(gesture.hold)
            return
        was_pressed, self._pressed = self._pressed, phase == "down"
        if phase == "down":
            if was_pressed:  # A second finger ends what the first was doing.
                app.on_input(lambda: gesture.down(pointer, x, y))
            else:
                gesture.down(pointer, x, y)
        elif phase == "up":
            app.on_input(lambda: gesture.up(pointer, x, y))
            self._lifted_at = self._page.ticks()
        else:
            app.on_event(gesture.cancel)

    def _click(self, event: Event) -> None:
        if self._page.ticks() - self._lifted_at < ECHO_MS:
            return
        name = event.target.getAttribute
        if pile := name("data-in") or name("data-pile"):
            spot = Spot(pile, int(name("data-depth") or -1))
            self._app.on_input(lambda: self._app.table.activate(spot))
