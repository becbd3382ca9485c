"""Long work on the page, done a slice at a time so that no tap has to wait for it."""

from collections.abc import Callable
from typing import Generic, TypeVar

from engine.work import Work
from ui.kit.page import Page

T = TypeVar("T")
SLICE_MS = 25


class Chore(Generic[T]):
    def __init__(
        self, page: Page, name: str, work: Work[T], done: Callable[[T], object], after_ms: int = 0
    ) -> None:
        self._page, self._name, self._work, self._done = page, name, work, done
        self.progress = 0.0
        page.set_timer(name, after_ms, self._slice)

    def _slice(self) -> None:
        deadline = self._page.ticks() + SLICE_MS
        try:
            self.progress = next(self._work)
            while self._page.ticks() < deadline:
                self.progress = next(self._work)
        except StopIteration as ended:
            self._done(ended.value)
        else:
            self._page.set_timer(self._name, 0, self._slice)
