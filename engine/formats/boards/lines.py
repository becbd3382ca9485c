"""A line of board text: its words, and where on the line each of them stands."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from engine.errors import PatienceError
from engine.formats.boards.sketch import UNKNOWN, card
from engine.formats.typed import plain

MOST_LINES = 1000
SEPARATORS = "\t,;|"
# Suit symbols become letters, and lose the selectors that make them emoji.
_PLAIN = str.maketrans("♣♦♥♠♧♢♡♤\"'\u200b\xa0", "CDHSCDHS    ", "\ufe0e\ufe0f")
_WORD = re.compile(r"\+?[^\s,;|+]+|\+")
_CARDLIKE = re.compile(
    rf"<.{{2,3}}>|\+?(10|[A2-9TJQK])[A-Z]|[0-9A-Z]{{1,2}}[CDHS]|[CDHS](10|[A2-9TJQK])|{UNKNOWN}"
)


class Word(NamedTuple):
    text: str
    start: int
    end: int


class Line(NamedTuple):
    number: int
    text: str

    def words(self) -> list[Word]:
        return [Word(match[0], *match.span()) for match in _WORD.finditer(self.text)]

    def names(self) -> list[str]:
        return _WORD.findall(self.text)

    def cards(self) -> bytes:
        with blaming(self):
            return bytes(card(name) for name in self.names() if not is_gap(name))

    def has_gap(self) -> bool:
        return any(map(is_gap, self.names()))

    def looks_like_cards(self) -> bool:
        """Loose on purpose: a first line with a slip in it must be named, not taken for a title."""
        names = [name for name in self.names() if not is_gap(name)]
        return 2 * sum(bool(_CARDLIKE.fullmatch(name.upper())) for name in names) > len(names)


def plain_lines(text: str) -> list[Line]:
    text = plain(text.translate(_PLAIN))
    return [Line(*pair) for pair in enumerate(text.splitlines()[: MOST_LINES + 1], 1)]


def is_gap(name: str) -> bool:
    """Whether a word stands in for no card at all."""
    return name == "*" or not name.strip("-._·")


@contextmanager
def blaming(line: Line) -> Iterator[None]:
    try:
        yield
    except PatienceError as error:
        raise PatienceError.because("board-line", number=line.number, cause=error.reason) from None
