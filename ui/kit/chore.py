"""Long work on the page, done a slice at a time so that no tap has to wait for it."""

from collections.abc import Callable
from math import isnan, nan
from typing import Generic, TypeVar

from engine.work import Work
from ui.kit.page import Page

T = TypeVar("T")
SLICE_MS = 25
_WAITING = nan  # In place of progress. It is still this after any arithmetic on its way up.
_LOOK_AGAIN_MS = 10


def awaited(ask: Callable[[Callable[[T], object]], object]) -> Work[T]:
    """For a chore to wait for an answer that comes by callback."""
    answers: list[T] = []
    ask(answers.append)
    while not answers:
        yield _WAITING
    return answers[0]


class Chore(Generic[T]):
    def __init__(
        self,
        page: Page,
        name: str,
        work: Work[T],
        done: Callable[[T], object],
        slice_ms: int = SLICE_MS,
    ) -> None:
        self._slice_ms = slice_ms
        self._page, self._name, self._work, self._done = page, name, work, done
        self._cancelled = False
        self.progress = 0.0

    def go_on_after(self, ms: int = 0) -> None:
        self._page.set_timer(self._name, ms, self.go_on)

    def go_on(self, slice_ms: int = 0) -> None:
        if self._cancelled:
            return
        deadline = self._page.ticks() + (slice_ms or self._slice_ms)
        try:
            while not isnan(progress := next(self._work)):
                self.progress = progress
                if self._page.ticks() >= deadline:
                    break
        except StopIteration as ended:
            self._done(ended.value)
        else:
            self.go_on_after(_LOOK_AGAIN_MS if isnan(progress) else 0)

    def cancel(self) -> None:
        self._cancelled = True
        self._page.cancel_timer(self._name)
