"""The JSON of Solvitaire and lonelybot.

A card with a small suit letter is face down, and the stock deals from its end.
"""

import json
import re

from engine.cards import FACE_DOWN, KING, RANKS, face_down, rank
from engine.entry import Entry
from engine.errors import PatienceError, excerpt
from engine.formats.boards.sketch import (
    Others,
    Sketch,
    as_dealt,
    card,
    deals_face_down,
    dealt_depths,
    face_up,
    up_to,
)
from engine.formats.nesting import checking_depth
from engine.work import finished

_COLUMNS = "tableau piles"


def read(entry: Entry, text: str) -> Sketch | None:
    start = re.search(r'\{\s*"', text)
    if not start:
        return None
    finished(checking_depth(text[start.start() :]))
    try:
        fields, _ = json.JSONDecoder().raw_decode(text, start.start())
    except ValueError:
        raise PatienceError.because("board-json") from None
    if _COLUMNS not in fields:
        raise PatienceError.because("board-json-field", name=_COLUMNS)
    columns = [_cards(pile, _COLUMNS) for pile in _items(fields[_COLUMNS], _COLUMNS)]
    unmarked = columns == list(map(face_up, columns))
    if not deals_face_down(entry.rules):
        columns = list(map(face_up, columns))
    elif unmarked and _is_opening(entry, columns, fields):
        columns = list(map(as_dealt, columns))
    cells = _items(fields.get("cells", []), "cells")
    others: Others = {
        "stock": [face_down(_cards(fields.get("stock", []), "stock"))],
        "waste": [face_up(_cards(fields.get("waste", []), "waste"))],
        "cell": [face_up(_cards(_listed(cell), "cells")) for cell in cells],
        "foundation": _foundations(entry, fields.get("foundations", fields.get("foundation", []))),
    }
    return Sketch(columns, others)


def _is_opening(entry: Entry, columns: list[bytes], fields: dict[str, object]) -> bool:
    return list(map(len, columns)) == dealt_depths(entry.rules) and not fields.get("waste")


def _items(value: object, name: str) -> list[object]:
    if not isinstance(value, list):
        raise PatienceError.because("board-json-field", name=name)
    return value


def _listed(value: object) -> object:
    return [value] if isinstance(value, str) else value


def _cards(value: object, name: str) -> bytes:
    return bytes(_card(item) for item in _items(value, name) if item != "")


def _card(item: object) -> int:
    if not isinstance(item, str):
        raise PatienceError.because("card-text", text=excerpt(type(item).__name__))
    name = re.sub(r"^1[0-3]?(?=\D$)", lambda number: RANKS[int(number[0]) - 1], item)
    return card(name) | (FACE_DOWN if item[-1].islower() else 0)


def _foundations(entry: Entry, value: object) -> list[bytes]:
    """The cards may come in a list for each pile, or all in one."""
    piles = [_cards(_listed(pile), "foundations") for pile in _items(value, "foundations")]
    cards = face_up(b"".join(piles))
    if entry.rules.deck.has_twins:
        tops = [c for c in cards if rank(c) == KING]
    else:
        tops = [max(c for c in cards if c >> 4 == suit) for suit in {c >> 4 for c in cards}]
    homes = list(map(up_to, tops))
    if sorted(cards) != sorted(b"".join(homes)):
        raise PatienceError.because("board-json-field", name="foundations")
    return homes
