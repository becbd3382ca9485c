"""Moves and their notation: `s`, `w-t3`, `t4-t2x3`."""

import re
from typing import NamedTuple

from engine.errors import PatienceError, excerpt

_PILE = r"(f[cdhs]|[a-z](?:[1-9][0-9]?)?)"
_NOTATION = rf"{_PILE}(?:-{_PILE}(?:x([2-9]|[1-9][0-9]))?)?"


class Move(NamedTuple):
    """`size` cards go from the top of `source` to `target`.

    With no target it is a tap on `source`, and the game's rules say what that does.
    """

    source: str
    target: str = ""
    size: int = 1

    def __str__(self) -> str:
        if not self.target:
            return self.source
        return f"{self.source}-{self.target}" + (f"x{self.size}" if self.size > 1 else "")

    @staticmethod
    def parse(text: str) -> "Move":
        match = re.fullmatch(_NOTATION, text.strip().lower())
        if not match:
            raise PatienceError.because("move-text", text=excerpt(text))
        source, target, size = match.groups("")
        return Move(_pile_name(source), _pile_name(target), int(size or 1))


def _pile_name(lower_case: str) -> str:
    return lower_case[:1] + lower_case[1:].upper()


TAP_STOCK = Move("s")
