"""Reading stored JSON without trusting it."""

import json
import re
from typing import Any, TypeVar

from engine.errors import PatienceError

T = TypeVar("T")
Fields = dict[str, Any]
MAX_DEPTH = 12
_ENCODER = json.JSONEncoder(separators=(",", ":"))


class DamagedError(PatienceError):
    """Stored data that cannot be read."""


class NewerVersionError(PatienceError):
    """Stored data in a format that a later version wrote. It must be left alone."""


def dumps(value: object) -> str:
    return _ENCODER.encode(value)


def loads(text: str) -> object:
    # In the browser, deep nesting overflows the stack before Python can raise an error.
    if text.count("[") + text.count("{") > MAX_DEPTH and _too_deep(text):
        raise DamagedError("It is nested too deeply.")
    try:
        return json.loads(text)
    except ValueError as error:
        where = f" (line {error.lineno})" if isinstance(error, json.JSONDecodeError) else ""
        raise DamagedError(f"It is cut short or is not JSON{where}.") from None


def _too_deep(text: str) -> bool:
    depth = 0
    for token in re.finditer(r'"(?:[^"\\]++|\\.)*+"?|[][{}]', text, re.DOTALL):
        depth += (token[0] in "[{") - (token[0] in "]}")
        if depth > MAX_DEPTH:
            return True
    return False


def versioned(value: object, version: int) -> Fields:
    """The fields of a record whose `v` is a version that this code reads."""
    fields = checked(value, dict, "record")
    found = number(fields, "v")
    if found > version:
        raise NewerVersionError("It was written by a newer version of Patience.")
    if found < 1:
        raise DamagedError("Its version is not valid.")
    return fields


def checked(value: object, kind: type[T], name: str) -> T:
    if type(value) is not kind or (isinstance(value, int) and not 0 <= value < 2**63):
        raise DamagedError(f"Its {name} is missing or not valid.")
    return value


def field(fields: Fields, name: str, kind: type[T]) -> T:
    return checked(fields.get(name), kind, f"“{name}”")


def number(fields: Fields, name: str) -> int:
    return field(fields, name, int)


def numbers(value: object, count: int, name: str) -> list[int]:
    items = checked(value, list, name)
    if len(items) != count:
        raise DamagedError(f"Its {name} has the wrong length.")
    return [checked(item, int, name) for item in items]


def matching(value: object, pattern: str, name: str) -> str:
    text = checked(value, str, name)
    if not re.fullmatch(pattern, text):
        raise DamagedError(f"Its {name} is not valid.")
    return text
