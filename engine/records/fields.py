"""Reading stored JSON without trusting it."""

import json
import re
from typing import Any, TypeVar

from engine.errors import PatienceError
from engine.formats.nesting import checking_depth
from engine.work import Work, finished

T = TypeVar("T")
Fields = dict[str, Any]
_ENCODER = json.JSONEncoder(separators=(",", ":"))


class DamagedError(PatienceError):
    """Stored data that cannot be read."""


class NewerVersionError(PatienceError):
    """Stored data in a format that a later version wrote. It must be left alone."""


def invalid(name: str) -> DamagedError:
    return DamagedError.because("bad-field", name=name)


def dumps(value: object) -> str:
    return _ENCODER.encode(value)


def loads(text: str) -> object:
    return finished(loading(text))


def loading(text: str) -> Work[object]:
    yield from checking_depth(text, DamagedError)
    yield 1
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        raise DamagedError.because("not-json-at", number=error.lineno) from None
    except ValueError:
        raise DamagedError.because("not-json") from None


def versioned(value: object, version: int) -> Fields:
    """The fields of a record whose `v` is a version that this code reads."""
    fields = checked(value, dict, "record")
    found = number(fields, "v")
    if found > version:
        raise NewerVersionError.because("newer-version")
    if found < 1:
        raise invalid("v")
    return fields


def checked(value: object, kind: type[T], name: str) -> T:
    if type(value) is not kind or (isinstance(value, int) and not 0 <= value < 2**63):
        raise invalid(name)
    return value


def field(fields: Fields, name: str, kind: type[T]) -> T:
    return checked(fields.get(name), kind, name)


def number(fields: Fields, name: str) -> int:
    return field(fields, name, int)


def numbers(value: object, count: int, name: str) -> list[int]:
    items = checked(value, list, name)
    if len(items) != count:
        raise invalid(name)
    return [checked(item, int, name) for item in items]


def matching(value: object, pattern: str, name: str) -> str:
    text = checked(value, str, name)
    if not re.fullmatch(pattern, text):
        raise invalid(name)
    return text
