"""The page's listeners. Each is made once, and hands its event to the app's `Inputs`."""

import gc
import json

from pyodide.ffi import create_proxy
from pyscript import document, window

from ui.browser.dom import Event, listen
from ui.browser.page import BrowserPage, reporting_faults
from ui.saves.safe_storage import PREFIX
from ui.shell.inputs import Inputs
from ui.shell.keyboard import key_meant, repeats
from ui.table.gesture import HOLD_MS

# Safari ends a composition before it reports the key that did so, and marks that key only by this.
IME_KEY_CODE = 229


def start() -> None:
    reporting_faults(_start)


def _start() -> None:
    page = BrowserPage()
    inputs = Inputs(page, page.history.take_fragment())
    page.deliver = inputs.deliver
    _Listeners(inputs, page)
    early = json.loads(window.patience.takePicture())
    window.patience.ready()
    gc.freeze()  # What start-up made stays for good, so no later collection need walk it.
    gc.enable()
    inputs.early(early.get("attempt", ""), early["inputs"])


class _Listeners:
    def __init__(self, inputs: Inputs, page: BrowserPage) -> None:
        self._inputs, self._page = inputs, page
        window.patience.watchPointers(create_proxy(inputs.pointer), HOLD_MS)
        listen(page.table, "click", self._activate)
        listen(page.table, "focusin", lambda _: setattr(page, "table_has_focus", True))
        listen(page.table, "focusout", lambda _: setattr(page, "table_has_focus", False))
        listen(document, "click", self._click)
        listen(document, "input", self._input)
        listen(document, "keydown", self._key)
        listen(page.dialog, "cancel", self._escape)
        listen(window, "popstate", self._popstate)
        listen(window, "hashchange", self._hashchange)
        listen(window, "storage", self._storage)
        listen(window, "pagehide", lambda _: inputs.set_visible(False))
        listen(window, "pageshow", lambda _: inputs.set_visible(self._showing()))
        listen(document, "visibilitychange", lambda _: inputs.set_visible(self._showing()))
        listen(window, "patience:offline", lambda _: inputs.news("offline"))
        listen(window, "patience:update", lambda _: inputs.news("update"))
        window.ResizeObserver.new(create_proxy(lambda *_: inputs.resized())).observe(page.table)
        if not self._showing():
            inputs.set_visible(False)

    @staticmethod
    def _showing() -> bool:
        return not document.hidden and document.visibilityState == "visible"

    def _activate(self, event: Event) -> None:
        name = event.target.getAttribute
        if pile := name("data-in") or name("data-pile"):
            self._inputs.activate(pile, int(name("data-depth") or -1))

    def _click(self, event: Event) -> None:
        target = event.target
        if target.id == "screen":  # The backdrop.
            self._inputs.close_all()
        elif control := target.closest("#controls button"):
            self._inputs.button(control.id)
        else:
            self._inputs.click(self._page.path_of(target))
        if not event.detail:  # A key or a screen reader pressed it.
            self._page.keep_focus()

    def _input(self, event: Event) -> None:
        target = event.target
        path = self._page.path_of(target)
        if target.type != "file":
            self._inputs.typed(path, target.value)
        elif target.files.length:
            self._page.read_file(target, lambda content: self._inputs.picked(path, content))

    def _key(self, event: Event) -> None:
        target, key = event.target, getattr(event, "key", None) or ""  # Autofill sends none.
        if not key or event.isComposing or event.keyCode == IME_KEY_CODE:
            return
        held = event.repeat
        if held and (key == "Escape" or (key == "Enter" and target.tagName != "TEXTAREA")):
            event.preventDefault()  # Else the browser closes screen after screen, or presses again.
            return
        if key == "Enter" and (name := target.getAttribute("data-enter")):
            event.preventDefault()
            document.getElementById(name).click()
            return
        if target.closest("#crash"):
            return
        if event.altKey or (target.tagName == "INPUT" and key != "Escape"):
            return
        key = key_meant(key, event.code, shift=event.shiftKey)
        control, on_button = event.ctrlKey or event.metaKey, target.tagName == "BUTTON"
        if held and not repeats(key, control=control):
            return
        if self._inputs.key(key, control=control, on_button=on_button):
            event.preventDefault()
            self._page.keep_focus()

    def _escape(self, event: Event) -> None:
        if event.target.id != "screen":  # A file picker's cancel bubbles up here too.
            return
        event.preventDefault()
        if event.cancelable:
            self._inputs.back()
        else:
            self._inputs.close_all()

    def _popstate(self, _event: Event) -> None:
        depth = self._page.history.arrived()
        if depth is not None:
            self._inputs.travelled(depth)

    def _hashchange(self, _event: Event) -> None:
        if fragment := self._page.history.take_fragment():
            self._inputs.link(fragment)

    def _storage(self, event: Event) -> None:
        if not event.key or event.key.startswith(PREFIX):
            self._inputs.storage_changed()
