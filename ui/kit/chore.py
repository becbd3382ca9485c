"""Long work on the page, done a slice at a time so that no tap has to wait for it."""

from collections.abc import Callable
from typing import Generic, TypeVar

from engine.work import Work
from ui.kit.page import Page

T = TypeVar("T")
SLICE_MS = 25


class Chore(Generic[T]):
    def __init__(self, page: Page, name: str, work: Work[T], done: Callable[[T], object]) -> None:
        self._page, self._name, self._work, self._done = page, name, work, done
        self._cancelled = False
        self.progress = 0.0

    def go_on_after(self, ms: int = 0) -> None:
        self._page.set_timer(self._name, ms, self.go_on)

    def go_on(self, slice_ms: int = SLICE_MS) -> None:
        if self._cancelled:
            return
        deadline = self._page.ticks() + slice_ms
        try:
            self.progress = next(self._work)
            while self._page.ticks() < deadline:
                self.progress = next(self._work)
        except StopIteration as ended:
            self._done(ended.value)
        else:
            self.go_on_after()

    def cancel(self) -> None:
        self._cancelled = True
        self._page.cancel_timer(self._name)
