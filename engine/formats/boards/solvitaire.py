"""The JSON of Solvitaire and lonelybot.

A card with a small suit letter is face down, and the stock deals from its end.
"""

import json
import re

from engine.cards import FACE_DOWN, RANKS, STANDARD, SUITS, face_down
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
)

_COLUMNS = "tableau piles"


def read(entry: Entry, text: str) -> Sketch | None:
    start = re.search(r'\{\s*"', text)
    if not start:
        return None
    try:
        fields, _ = json.JSONDecoder().raw_decode(text, start.start())
    except (ValueError, RecursionError):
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
    piles = [_cards(_listed(pile), "foundations") for pile in _items(value, "foundations")]
    if entry.rules.deck.has_twins:
        homes = [bytes(sorted(face_up(pile))) for pile in piles]
    else:
        cards = sorted(face_up(b"".join(piles)))
        homes = [bytes(c for c in cards if STANDARD.suit(c) == suit) for suit in SUITS]
    if any(home != bytes(range(home[0] & 0xF0, home[-1] + 1))[1:] for home in homes if home):
        raise PatienceError.because("board-json-field", name="foundations")
    return homes
