"""Putting the catalogue into another language, in place, so that reading a message costs nothing.

Read a message when it is shown: one that is kept from before a change stays in the old language.
"""

from collections.abc import Iterator
from functools import cache
from typing import Any

from ui.words import catalogue, spoken
from ui.words.language import language

MODULES = (catalogue, spoken)


def speak(compiled: str) -> None:
    """`compiled` is a language's catalogue, or empty for English."""
    sections = _english()
    language.load(compiled)
    for section, name, english in sections:
        setattr(section, name, _translated(section.__name__, english))


@cache
def _english() -> list[tuple[type, str, Any]]:
    return [
        (section, name, value)
        for section in _sections()
        for name, value in vars(section).items()
        if name.isupper()
    ]


def _sections() -> Iterator[type]:
    for module in MODULES:
        classes = (value for value in vars(module).values() if isinstance(value, type))
        yield from (section for section in classes if section.__module__ == module.__name__)


def _translated(context: str, value: Any) -> Any:
    if isinstance(value, str):
        return language.text(context, value)
    if isinstance(value, tuple):
        return tuple(_translated(context, each) for each in value)
    if isinstance(value, dict):
        return {name: _translated(context, each) for name, each in value.items()}
    return value  # A plural is looked up when its number is known.
