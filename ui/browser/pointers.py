"""Pointer events on the table, and the clicks that screen readers send in their place."""

from contextlib import suppress

from pyodide.ffi import JsException
from pyscript import document, window

from ui.app import App
from ui.browser.dom import Event, listen
from ui.browser.page import BrowserPage
from ui.table.gesture import HOLD_MS
from ui.table.layout import Spot

# A click this soon after a pointer was lifted is that pointer's own.
ECHO_MS = 100


class Pointers:
    def __init__(self, app: App, page: BrowserPage) -> None:
        self._app, self._page = app, page
        self._table = page.table.element
        self._left = self._top = self._lifted_at = 0.0
        self._pointer: int | None = None
        listen(self._table, "pointerdown", self._down)
        listen(self._table, "pointermove", self._move)
        listen(self._table, "pointerup", self._up)
        listen(self._table, "pointercancel", self._cancel)
        listen(self._table, "lostpointercapture", self._lost)
        listen(self._table, "click", self._click)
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
        if self._aimed_at_covered_middle(event):
            return
        box = self._table.getBoundingClientRect()
        self._left, self._top = box.left, box.top
        with suppress(JsException):  # A pointer that a program made up cannot be captured.
            self._table.setPointerCapture(event.pointerId)
        point = self._point(event)
        if self._pointer is None:
            gesture.down(*point)
        else:
            self._app.on_input(lambda: gesture.down(*point))
        self._pointer = point[0]
        self._page.set_timer("hold", HOLD_MS, gesture.hold)

    @staticmethod
    def _aimed_at_covered_middle(event: Event) -> bool:
        """A screen reader presses a card's very middle, where another card may lie. Its click
        names the card that was meant.
        """
        box, x, y = event.target.getBoundingClientRect(), event.clientX, event.clientY
        if abs(box.left + box.width / 2 - x) > 1 or abs(box.top + box.height / 2 - y) > 1:
            return False
        return bool(document.elementFromPoint(x, y) != event.target)

    def _move(self, event: Event) -> None:
        if self._pointer is not None and self._app.table.gesture.move(*self._point(event)):
            self._app.table.draw()

    def _up(self, event: Event) -> None:
        point = self._point(event)
        if point[0] == self._pointer:
            self._release()
            self._lifted_at = event.timeStamp
            self._app.on_input(lambda: self._app.table.gesture.up(*point))

    def _click(self, event: Event) -> None:
        if event.timeStamp - self._lifted_at < ECHO_MS:
            return
        name = event.target.getAttribute
        if pile := name("data-in") or name("data-pile"):
            spot = Spot(pile, int(name("data-depth") or -1))
            self._app.on_input(lambda: self._app.table.activate(spot))

    def _lost(self, event: Event) -> None:
        if event.pointerId == self._pointer and event.target == self._table:
            self._cancel(event)

    def _cancel(self, _event: Event) -> None:
        if self._pointer is not None:
            self._release()
            self._app.on_event(self._app.table.gesture.cancel)

    def _release(self) -> None:
        self._pointer = None
        self._page.cancel_timer("hold")
