"""The quiet line beside the table: a hint, a reason, or news."""

from typing import NamedTuple

from ui.markup import Action, Node, actions, button, el, icon_button, paragraph
from ui.text import Common

Offer = tuple[str, Action]
LONGEST_LINE = 110  # Characters that fit beside the table. More get a panel over it.


class Note(NamedTuple):
    text: str
    offers: tuple[Offer, ...] = ()
    progress: float | None = None


class Notes:
    """A remark lasts until the next move. A warning stays until it is dismissed."""

    def __init__(self) -> None:
        self._remark = Note("")
        self._warnings: list[str] = []

    def say(self, text: str, *offers: Offer, progress: float | None = None) -> None:
        self._remark = Note(text, offers, progress)

    def warn(self, text: str) -> None:
        self._warnings.append(text)

    def clear(self) -> None:
        self._remark = Note("")

    def clear_progress(self) -> None:
        if self._remark.progress is not None:
            self.clear()

    def dismiss(self) -> None:
        self._remark, self._warnings = Note(""), []

    def view(self) -> Node | None:
        remark = self._remark
        words = " ".join([*self._warnings, remark.text]).strip()
        if not words and not remark.offers:
            return None
        offers = actions(*(button(label, action, "small") for label, action in remark.offers))
        if remark.progress is not None:
            done = f"width:{min(remark.progress, 1):.0%}"
            bar = el("span", "meter", el("i", style=done), aria_hidden="true")
            return el("div", "note waiting", el("p", "", remark.text, bar), offers)
        panel = bool(self._warnings or (words and remark.offers) or len(words) > LONGEST_LINE)
        return el(
            "div",
            "note panel" if panel else "note",
            paragraph(words) if words else None,
            offers if remark.offers else None,
            icon_button("close", Common.DISMISS, self.dismiss) if panel else None,
        )
