"""What bad input raises. Every error names its cause by a code and values, and in English."""

from typing import NamedTuple, Self


class Reason(NamedTuple):
    """A cause that can be put in any language. A value may itself be a `Reason`."""

    code: str
    values: dict[str, object]

    @property
    def cards(self) -> list[str]:
        """The names of those that it speaks of."""
        named = (str(value) for name, value in self.values.items() if name.startswith("card"))
        return list(dict.fromkeys(" ".join(named).split()))

    @property
    def english(self) -> str | tuple[str, str]:
        from engine.english import REASONS

        if self.code in REASONS:
            return REASONS[self.code]
        from engine import teaching  # It is downloaded with the coach.

        return teaching.REASONS.get(self.code) or teaching.PRINCIPLES[self.code]

    def __str__(self) -> str:
        wording = self.english
        if isinstance(wording, tuple):
            one, many = wording
            wording = one if self.values["count"] == 1 else many
        return wording.format_map(self.values)


def because(code: str, **values: object) -> Reason:
    return Reason(code, values)


class PatienceError(ValueError):
    """Input that cannot be used. Nothing has changed."""

    _reason: Reason | None = None

    @classmethod
    def because(cls, code: str, **values: object) -> Self:
        reason = Reason(code, values)
        error = cls(str(reason))
        error._reason = reason
        return error

    @property
    def reason(self) -> Reason:
        return self._reason or because("other", text=str(self))

    @property
    def code(self) -> str:
        return self.reason.code

    @property
    def values(self) -> dict[str, object]:
        return self.reason.values


class IllegalMoveError(PatienceError):
    """A move that the rules do not allow in this position."""


def excerpt(value: object) -> str:
    """Outside text, cut short enough to repeat in a message."""
    text = "".join(c if c.isprintable() else "?" for c in str(value)[:41])
    return f"{text[:40]}…" if len(text) > 40 else text
