"""Listening to the DOM."""

from collections.abc import Callable
from typing import Any

from pyodide.ffi import create_proxy

Element = Any
Event = Any


def listen(target: Element, name: str, handler: Callable[[Event], object]) -> None:
    """A bare Python callback would be destroyed before it fired, so each gets a lasting proxy."""
    target.addEventListener(name, create_proxy(handler))
