"""Long work, as a generator that yields how far it has come, so that a page can pause it."""

from collections.abc import Generator
from typing import TypeVar

T = TypeVar("T")
Work = Generator[float, None, T]  # It yields from 0 to 1, and returns its result.


def portion(work: Work[T], start: float, end: float) -> Work[T]:
    """`work`, as the stretch of something larger from `start` to `end`."""
    try:
        while True:
            yield start + next(work) * (end - start)
    except StopIteration as done:
        result: T = done.value
        return result


def finished(work: Work[T]) -> T:
    try:
        while True:
            next(work)
    except StopIteration as done:
        result: T = done.value
        return result
