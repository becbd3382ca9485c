"""The lines that begin with a label: foundations, free cells, the talon and the waste."""

import re

from engine.cards import RANKS, STANDARD, SUITS, face_down
from engine.entry import Entry
from engine.errors import PatienceError, excerpt
from engine.formats.boards.lines import SEPARATORS, Line, is_gap
from engine.formats.boards.sketch import CARD, Others, card, face_up, up_to
from engine.piles import Kind

LABELS: dict[str, Kind] = {
    "foundations": "foundation",
    "foundation": "foundation",
    "founds": "foundation",
    "home": "foundation",
    "freecells": "cell",
    "cells": "cell",
    "fc": "cell",
    "talon": "stock",
    "stock": "stock",
    "waste": "waste",
}
_CELL_WIDTH = 4  # fc-solve sets each cell flush right in this many characters.


def read(entry: Entry, kind: Kind, text: str) -> Others:
    """`text` is what follows the colon."""
    if kind == "foundation":
        return {kind: [_foundation(name) for name in _names(text) if not is_gap(name)]}
    cards = _pile(text.replace("==>", " ").replace("<==", " ") if kind == "stock" else text)
    if cards and not entry.rules.of_kind(kind):
        raise PatienceError.because("board-other-game", game=entry.family.title, kind=kind)
    if kind == "cell":
        return {kind: _cells(text)}
    if kind == "waste":
        return {kind: [cards]}
    # ShootMe's solver puts the waste before the arrow, top card first.
    drawn = len(_pile(text.partition("==>")[0])) if "==>" in text else 0
    if "<==" in text and _pile(text.partition("<==")[2]):
        raise PatienceError.because("card-text", text="<==")
    stock: Others = {kind: [face_down(cards[drawn:][::-1])]}
    return stock | {"waste": [cards[:drawn][::-1]]} if drawn else stock


def _names(text: str) -> list[str]:
    return Line(0, text).names()


def _pile(text: str) -> bytes:
    return face_up(bytes(card(name) for name in _names(text) if not is_gap(name)))


def _foundation(name: str) -> bytes:
    if match := re.fullmatch(r"([CDHS])-(10|[0A2-9TJQK])", name.upper()):
        height = ("0" + RANKS).index(match[2].replace("10", "T"))
        return STANDARD.cards[13 * SUITS.index(match[1]) :][:height]
    if re.fullmatch(CARD, name.upper()):
        return up_to(card(name))
    raise PatienceError.because("foundation-text", text=excerpt(name))


def _cells(text: str) -> list[bytes]:
    """A cell keeps its place, because moves name it."""
    names, text = _names(text), text.rstrip()
    if len(names) >= 4 or any(map(is_gap, names)) or not names:
        return list(map(_pile, names))
    fields = re.split(f"[{SEPARATORS}]", text)
    if len(fields) > 1 and all(len(_names(field)) <= 1 for field in fields):
        return list(map(_pile, fields if fields[0] else fields[1:]))
    if re.fullmatch(r"( {4}|  \S\S| \S\S\S)+", text):
        return [_pile(text[i : i + _CELL_WIDTH]) for i in range(0, len(text), _CELL_WIDTH)]
    if " " * _CELL_WIDTH in text:
        raise PatienceError.because("board-cell-gaps")
    return list(map(_pile, names))
