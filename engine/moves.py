"""Moves and their notation: `s`, `w-t3`, `t4-t2x3`."""

import re
from typing import NamedTuple

from engine.errors import PatienceError, quoted

_PILE = r"(w|[tcf][1-9][0-9]?|f[cdhs])"
_NOTATION = rf"{_PILE}-{_PILE}(?:x([2-9]|[1-9][0-9]))?"


class Move(NamedTuple):
    """`size` cards go from the top of `source` to `target`. A tap on the stock has no target."""

    source: str
    target: str = ""
    size: int = 1

    def __str__(self) -> str:
        if not self.target:
            return self.source
        return f"{self.source}-{self.target}" + (f"x{self.size}" if self.size > 1 else "")

    @staticmethod
    def parse(text: str) -> "Move":
        word = text.strip().lower()
        if word == "s":
            return DRAW
        match = re.fullmatch(_NOTATION, word)
        if not match:
            raise PatienceError(
                f"{quoted(text)} is not a move. Moves look like s, w-t3 or t4-t2x3."
            )
        source, target = (name[0] + name[1:].upper() for name in match.group(1, 2))
        return Move(source, target, int(match[3] or 1))


DRAW = Move("s")
