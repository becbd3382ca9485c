"""Listening to the DOM, and sending it changes."""

from collections.abc import Callable
from typing import Any

from pyodide.ffi import create_proxy
from pyscript import window

from engine.records.fields import dumps
from ui.patch import Change

Element = Any
Event = Any


def listen(target: Element, name: str, handler: Callable[[Event], object]) -> None:
    """A bare Python callback would be destroyed before it fired, so each gets a lasting proxy."""
    target.addEventListener(name, create_proxy(handler))


class Painter:
    """Changes wait here until the event ends, or until something must read the DOM."""

    def __init__(self) -> None:
        self.changes: list[Change] = []
        self._paint = window.patience.paint

    def flush(self) -> None:
        if self.changes:
            changes = dumps(self.changes)
            self.changes.clear()
            self._paint(changes)
