"""What all typed and pasted text has in common: one limit, and one spelling of each sign."""

import re

from engine.errors import PatienceError

MAX_LENGTH = 200_000
_TERMINAL_COLOUR = r"\x1b\[[\d;]*m"
_FULL_WIDTH = {0xFEE0 + code: code for code in range(0x21, 0x7F)}
# Not NFKC, which would make 6172 of 617².
_PLAIN = _FULL_WIDTH | str.maketrans(
    "\u3000、\u2010\u2011–—\u2212", " ,-----", "\xad\u200b\u200e\u200f\u2060\ufeff"
)


def check_length(text: str) -> None:
    if len(text) > MAX_LENGTH:
        raise PatienceError.because("too-long")


def plain(text: str) -> str:
    """Full-width signs and dashes as ASCII, without the marks that cannot be seen."""
    check_length(text)
    return re.sub(_TERMINAL_COLOUR, "", text).translate(_PLAIN)
