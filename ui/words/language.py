"""The language in use. English is in the code; any other comes as a compiled catalogue."""

import json
from binascii import crc32
from collections.abc import Callable
from functools import lru_cache
from typing import Any, TypeVar, cast

from ui.kit.page import Format

F = TypeVar("F", bound=Callable[..., Any])
ENGLISH = "en"


def key(context: str, english: str) -> str:
    """What a catalogue files a message under. It is shorter to download than the English."""
    return f"{crc32(f'{context}|{english}'.encode()):x}"


def sentences(*parts: str) -> str:
    """Joined by spaces, except after the full stop of Chinese and Japanese, which holds its own."""
    return "".join(part + space_after(part) for part in parts if part).rstrip()


def space_after(sentence: str) -> str:
    return "" if sentence.endswith("。") else " "


class Language:
    def __init__(self) -> None:
        self.code = ENGLISH
        self.formatter: Callable[[Format, float], str] = lambda _, value: f"{value:,}"
        self._messages: dict[str, Any] = {}
        self._plurals = ""
        self._forgetters: list[Callable[[], None]] = []

    def load(self, compiled: str) -> None:
        """English, if `compiled` is empty."""
        fields = json.loads(compiled or "{}")
        self.code, self._messages = fields.get("code", ENGLISH), fields.get("messages", {})
        self._plurals = fields.get("plurals", "")
        for forget in self._forgetters:
            forget()

    def text(self, context: str, english: str) -> str:
        if not self._messages:
            return english
        text: str = self._messages.get(key(context, english), english)
        return text

    def form(self, context: str, one: str, many: str, count: int) -> str:
        """The form of a message that goes with this number."""
        forms: list[str] | None = self._messages.get(key(context, one)) if self._messages else None
        if not forms:
            return one if count == 1 else many
        # Beyond the first hundred, the last two digits decide.
        return forms[int(self._plurals[min(count, 100 + count % 100)])]

    def number(self, value: int) -> str:
        return str(value) if value < 1000 else self.formatter("number", value)

    def cached(self, function: F) -> F:
        """A cache of words, which is emptied when the language changes."""
        cache = lru_cache(maxsize=512)(function)
        self._forgetters.append(cache.cache_clear)
        return cast(F, cache)


language = Language()


class Plural:
    """A message that changes with a number, which it shows as `{count}`."""

    def __init__(self, one: str, many: str) -> None:
        self.one, self.many = one, many

    def __set_name__(self, owner: type, _name: str) -> None:
        self.context = owner.__name__

    def format(self, count: int, shown: str = "", **values: object) -> str:
        form = language.form(self.context, self.one, self.many, count)
        return form.format(count=shown or language.number(count), **values)
