"""The quiet line beside the table: a hint, a reason, or news."""

from typing import NamedTuple

from ui.markup import Action, Node, actions, button, el, icon_button, paragraph
from ui.text import Common

Offer = tuple[str, Action]


class Note(NamedTuple):
    text: str
    offers: tuple[Offer, ...] = ()


class Notes:
    """A remark lasts until the next move. A warning stays until it is dismissed."""

    def __init__(self) -> None:
        self._remark: Note | None = None
        self._warnings: list[str] = []

    def say(self, text: str, *offers: Offer) -> None:
        self._remark = Note(text, offers)

    def warn(self, text: str) -> None:
        self._warnings.append(text)

    def clear(self) -> None:
        self._remark = None

    def dismiss(self) -> None:
        self._remark, self._warnings = None, []

    def view(self) -> Node | None:
        remark = self._remark or Note("")
        words = " ".join([*self._warnings, remark.text]).strip()
        if not words and not remark.offers:
            return None
        offers = [button(label, action, "small") for label, action in remark.offers]
        panel = bool(self._warnings or (words and offers) or len(words) > 100)
        return el(
            "div",
            "note panel" if panel else "note",
            paragraph(words) if words else None,
            actions(*offers) if offers else None,
            icon_button("close", Common.DISMISS, self.dismiss) if panel else None,
        )
