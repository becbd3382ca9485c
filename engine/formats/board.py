"""Board text, as fc-solve and PySolFC print it and as people retype it."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise

from engine.cards import FACE_DOWN, RANKS, STANDARD, alternates, face_down, face_down_count, turned
from engine.entry import Entry
from engine.errors import PatienceError, excerpt
from engine.piles import Kind, Position
from engine.rules import Rules

MAX_LENGTH = 200_000
_LABELS: dict[str, Kind] = {
    "foundations": "foundation",
    "foundation": "foundation",
    "founds": "foundation",
    "freecells": "cell",
    "cells": "cell",
    "fc": "cell",
    "talon": "stock",
    "stock": "stock",
    "waste": "waste",
}
_SEPARATORS = dict.fromkeys(map(ord, ",;|\"'\u200b\ufeff"), " ")
# Suit symbols become letters, and lose the selectors that make them emoji.
_PLAIN = _SEPARATORS | str.maketrans("♣♦♥♠♧♢♡♤–", "CDHSCDHS-", "\ufe0e\ufe0f")
_CARD = r"(10|[A2-9TJQK])([CDHS])"
_ROWS_OF_A_DEAL = [8] * 6 + [4]


def write_board(entry: Entry, position: Position) -> str:
    _check_game(entry)
    rules = entry.rules
    piles = {kind: _cards_of(rules, position, kind) for kind in _LABELS.values()}
    lines = []
    if any(piles["foundation"]):
        heights = dict(zip("CDHS", map(len, piles["foundation"]), strict=True))
        lines.append("Foundations: " + " ".join(f"{s}-{('0' + RANKS)[heights[s]]}" for s in "HCDS"))
    if any(piles["cell"]):
        lines.append("Freecells: " + " ".join(_names(cell) or "-" for cell in piles["cell"]))
    if any(piles["stock"]):
        lines.append("Talon: " + _names(turned(piles["stock"][0])))
    if any(piles["waste"]):
        lines.append("Waste: " + _names(piles["waste"][0]))
    return "\n".join([*lines, *(_names(position[i]) or ":" for i in rules.columns)]) + "\n"


def read_board(entry: Entry, text: str) -> Position:
    _check_game(entry)
    rules = entry.rules
    if not isinstance(text, str):
        raise PatienceError.because("board-type")
    if len(text) > MAX_LENGTH:
        raise PatienceError.because("board-too-long")
    columns: list[bytes] = []
    others: dict[Kind, list[bytes]] = {}
    for number, kind, words in _lines(text):
        try:
            if kind in others:
                raise PatienceError.because("board-line-twice", kind=kind)
            if kind == "column":
                columns.append(bytes(map(_card, words)))
            else:
                others[kind] = _top_piles(entry, kind, words)
        except PatienceError as error:
            raise PatienceError.because("board-line", number=number, cause=error.reason) from None
    if not columns and not others:
        raise PatienceError.because("board-empty")
    _check_deck(b"".join(columns) + b"".join(b"".join(piles) for piles in others.values()))
    if len(rules.columns) == 8 and list(map(len, columns)) == _ROWS_OF_A_DEAL:
        columns = [b"".join(columns)[i::8] for i in rules.columns]
    _check_columns(entry, columns)
    tops = {kind: iter(piles) for kind, piles in others.items()}
    rest = (next(tops.get(pile.kind, iter(())), b"") for pile in rules.piles[len(columns) :])
    return (*columns, *rest)


def _check_game(entry: Entry) -> None:
    if not entry.family.has_board_text:
        raise PatienceError.because("board-game", game=entry.family.title)


def _cards_of(rules: Rules, position: Position, kind: Kind) -> list[bytes]:
    return [position[i] for i in rules.of_kind(kind)]


def _names(cards: bytes) -> str:
    return " ".join(map(STANDARD.name, cards))


def _lines(text: str) -> Iterator[tuple[int, Kind, list[str]]]:
    begun = False
    for number, raw in enumerate(text.splitlines(), 1):
        line = raw.translate(_PLAIN).strip()
        label, colon, rest = line.partition(":")
        kind = _LABELS.get("".join(label.lower().split())) if colon else None
        if kind or (colon and not label):
            yield number, kind or "column", rest.split()
        elif line and (begun or _looks_like_cards(line.split())):
            yield number, "column", line.split()
        else:
            continue  # A blank line, or a title above the board.
        begun = True


def _looks_like_cards(words: list[str]) -> bool:
    """Loose on purpose: a first line with a slip in it must be named, not taken for a title."""
    cardlike = r"<.{2,3}>|(10|[A2-9TJQK])[A-Z]|[0-9A-Z]{1,2}[CDHS]|[CDHS](10|[A2-9TJQK])"
    return 2 * sum(bool(re.fullmatch(cardlike, word.upper())) for word in words) > len(words)


def _card(word: str) -> int:
    hidden = word.startswith("<") and word.endswith(">")
    face = (word[1:-1] if hidden else word).upper()
    match = re.fullmatch(_CARD, face) or re.fullmatch(_CARD, face[1:] + face[:1])
    if not match:
        raise PatienceError.because("card-text", text=excerpt(word))
    card = STANDARD.card(match[1].replace("10", "T") + match[2])
    return card | FACE_DOWN if hidden else card


def _top_piles(entry: Entry, kind: Kind, words: list[str]) -> list[bytes]:
    if kind == "foundation":
        return _foundations(words)
    cards = [b"" if word in ("-", "*") else bytes((_card(word) & ~FACE_DOWN,)) for word in words]
    room = len(entry.rules.of_kind(kind))
    if any(cards) and not room:
        raise PatienceError.because("board-other-game", game=entry.family.title, kind=kind)
    if kind == "cell":
        if any(cards[room:]):
            raise PatienceError.because("board-cells", count=room)
        return cards
    return [face_down(b"".join(cards)[::-1]) if kind == "stock" else b"".join(cards)]


def _foundations(words: list[str]) -> list[bytes]:
    heights: dict[str, int] = {}
    for word in words:
        match = re.fullmatch(r"([CDHS])-(10|[0A2-9TJQK])", word.upper())
        if not match:
            raise PatienceError.because("foundation-text", text=excerpt(word))
        if match[1] in heights:
            raise PatienceError.because("foundation-twice", suit=match[1])
        heights[match[1]] = ("0" + RANKS).index(match[2].replace("10", "T"))
    return [STANDARD.cards[13 * i :][: heights.get(suit, 0)] for i, suit in enumerate("CDHS")]


def _check_deck(cards: bytes) -> None:
    counts = Counter(card & ~FACE_DOWN for card in cards)
    twice = _spelt(bytes(card for card in STANDARD.cards if counts[card] > 1))
    missing = _spelt(bytes(card for card in STANDARD.cards if not counts[card]))
    if twice and missing:
        raise PatienceError.because("cards-twice-and-missing", twice=twice, missing=missing)
    if twice:
        raise PatienceError.because("cards-twice", twice=twice)
    if missing:
        raise PatienceError.because("cards-missing", missing=missing)


def _spelt(cards: bytes) -> str:
    """Tens are named both ways, since the board may use either."""
    names = map(STANDARD.name, cards)
    return ", ".join(f"10{name[1]} ({name})" if name[0] == "T" else name for name in names)


def _check_columns(entry: Entry, columns: list[bytes]) -> None:
    game, count = entry.family.title, len(entry.rules.columns)
    if len(columns) != count:
        raise PatienceError.because("board-columns", game=game, count=count, found=len(columns))
    deals_face_down = any(map(face_down_count, entry.rules.deal(1)))
    for number, cards in enumerate(columns, 1):
        hidden = face_down_count(cards)
        if hidden and not deals_face_down:
            raise PatienceError.because("board-face-down", number=number, game=game)
        if cards and (hidden == len(cards) or not all(c & FACE_DOWN for c in cards[:hidden])):
            raise PatienceError.because("board-face-down-on-top", number=number)
        for below, above in pairwise(cards[hidden:] if deals_face_down else b""):
            if not alternates(above, below):
                card, parent = STANDARD.name(above), STANDARD.name(below)
                raise PatienceError.because(
                    "board-broken-run", number=number, card=card, parent=parent
                )
