"""The page's end of the solver's worker, in typed messages. It takes one question at a time."""

from collections.abc import Callable

from engine.messages import Answer, Question, decode, encode
from ui.kit.page import Page


class Worker:
    def __init__(self, page: Page) -> None:
        self._page = page
        self._question: Question | None = None
        self.progress: float | None = None  # From 0 to 1, once the worker has started.
        self.on_idle: Callable[[], object] = lambda: None

    @property
    def busy(self) -> bool:
        return self._question is not None

    def ask(
        self, question: Question, seconds: int, done: Callable[[Answer | None], object]
    ) -> None:
        """In place of any earlier question. `done` hears None if the worker failed."""

        def hear(progress: float | None, text: str | None) -> None:
            if self._question is not question:
                return
            self.progress = progress
            if progress is None:
                self._question, answer = None, decode(text) if text else None
                done(None if isinstance(answer, Question) else answer)
                self.on_idle()

        self._question, self.progress = question, None
        self._page.ask_solver(encode(question), seconds, hear)

    def cancel(self, question: Question | None) -> None:
        """Withdraw this question, unless another has taken its place."""
        if question and question is self._question:
            self._question = None
            self._page.cancel_solver()
            self.on_idle()
