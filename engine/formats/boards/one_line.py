"""A whole FreeCell deal on one line, in the order that it is dealt."""

import re

from engine.entry import Entry
from engine.errors import PatienceError
from engine.formats.boards.lines import Line
from engine.formats.boards.rows import dealt_round, row_lengths
from engine.formats.boards.sketch import CARD, Sketch, deals_face_down, dealt_depths

_BETWEEN = r"[\s,;|/:.\[\]()-]*"


def read(entry: Entry, lines: list[Line]) -> Sketch | None:
    texts = [line.text.upper() for line in lines if re.search(CARD, line.text.upper())]
    has_empty_column = any(line.names() == [":"] for line in lines)
    if deals_face_down(entry.rules) or not texts or has_empty_column:
        return None
    text, depths = texts[-1], dealt_depths(entry.rules)
    cards = _cards(text)
    titled = not any(line.looks_like_cards() for line in lines if line.text.upper() != text)
    if len(cards) != sum(depths) or not titled or not _only_cards(text):
        return None
    # Its lines may have been joined, and then it is the joins that say what they were.
    for join in (r"\]", r"\|", "/", ";", ":", ",", "\t", "  "):
        groups = [group for part in re.split(join, text) if (group := _cards(part))]
        sizes = list(map(len, groups))
        if sizes == depths:
            return Sketch(groups, {})
        if sizes not in (row_lengths(depths), [len(cards)], [1] * len(cards)) and join != "  ":
            raise PatienceError.because("board-columns", game=entry.family.title, count=8, found=1)
    return Sketch(dealt_round(cards, len(depths)), {}, in_rows=True)


def _cards(text: str) -> bytes:
    return Line(0, " ".join(map("".join, re.findall(CARD, text)))).cards()


def _only_cards(text: str) -> bool:
    """After a title, if there is one."""
    start = re.search(CARD, text)
    return bool(start and re.fullmatch(_BETWEEN, re.sub(CARD, "", text[start.start() :])))
