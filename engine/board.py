"""Board text, as fc-solve and PySolFC print it and as people retype it."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise

from engine.cards import FACE_DOWN, RANKS, STANDARD, alternates, face_down, face_down_count, turned
from engine.errors import PatienceError, quoted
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


def write_board(rules: Rules, position: Position) -> str:
    _check_game(rules)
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


def read_board(rules: Rules, text: str) -> Position:
    _check_game(rules)
    if not isinstance(text, str):
        raise PatienceError("A board must be given as text.")
    if len(text) > MAX_LENGTH:
        raise PatienceError("That board is over the limit of 200 KB.")
    columns: list[bytes] = []
    others: dict[Kind, list[bytes]] = {}
    for number, kind, words in _lines(text):
        try:
            if kind in others:
                raise PatienceError(f"The {kind} line is given twice.")
            if kind == "column":
                columns.append(bytes(map(_card, words)))
            else:
                others[kind] = _top_piles(rules, kind, words)
        except PatienceError as error:
            raise PatienceError(f"Line {number}: {error}") from None
    if not columns and not others:
        raise PatienceError("There are no cards in that text.")
    _check_deck(b"".join(columns) + b"".join(b"".join(piles) for piles in others.values()))
    if len(rules.columns) == 8 and list(map(len, columns)) == _ROWS_OF_A_DEAL:
        columns = [b"".join(columns)[i::8] for i in rules.columns]
    _check_columns(rules, columns)
    tops = {kind: iter(piles) for kind, piles in others.items()}
    rest = (next(tops.get(pile.kind, iter(())), b"") for pile in rules.piles[len(columns) :])
    return (*columns, *rest)


def has_board(rules: Rules) -> bool:
    return rules.family in ("klondike", "freecell")


def _check_game(rules: Rules) -> None:
    if not has_board(rules):
        raise PatienceError(f"Board text is for Klondike and FreeCell, not {rules.title}.")


def _cards_of(rules: Rules, position: Position, kind: Kind) -> list[bytes]:
    return [cards for pile, cards in zip(rules.piles, position, strict=True) if pile.kind == kind]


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
        raise PatienceError(f"{quoted(word)} is not a card. Cards look like AS, 7H, TD or 10D.")
    return STANDARD.card(match[1].replace("10", "T") + match[2]) | FACE_DOWN * hidden


def _top_piles(rules: Rules, kind: Kind, words: list[str]) -> list[bytes]:
    if kind == "foundation":
        return _foundations(words)
    cards = [b"" if word in ("-", "*") else bytes((_card(word) & ~FACE_DOWN,)) for word in words]
    room = sum(pile.kind == kind for pile in rules.piles)
    if any(cards) and not room:
        raise PatienceError(f"{rules.title} has no {kind}. Is this board for another game?")
    if kind == "cell":
        if any(cards[room:]):
            raise PatienceError(f"There are only {room} free cells.")
        return cards
    return [face_down(b"".join(cards)[::-1]) if kind == "stock" else b"".join(cards)]


def _foundations(words: list[str]) -> list[bytes]:
    heights: dict[str, int] = {}
    for word in words:
        match = re.fullmatch(r"([CDHS])-(10|[0A2-9TJQK])", word.upper())
        if not match:
            raise PatienceError(f"{quoted(word)} is not a foundation. Write them as H-4 C-A D-0.")
        if match[1] in heights:
            raise PatienceError(f"Foundation {match[1]} is given twice.")
        heights[match[1]] = ("0" + RANKS).index(match[2].replace("10", "T"))
    return [STANDARD.cards[13 * i :][: heights.get(suit, 0)] for i, suit in enumerate("CDHS")]


def _check_deck(cards: bytes) -> None:
    counts = Counter(card & ~FACE_DOWN for card in cards)
    faults = {
        "Given more than once": bytes(card for card in STANDARD.cards if counts[card] > 1),
        "Missing": bytes(card for card in STANDARD.cards if not counts[card]),
    }
    if named := [f"{fault}: {_spelt(found)}." for fault, found in faults.items() if found]:
        raise PatienceError(" ".join(named))


def _spelt(cards: bytes) -> str:
    """Tens are named both ways, since the board may use either."""
    names = map(STANDARD.name, cards)
    return ", ".join(f"10{name[1]} ({name})" if name[0] == "T" else name for name in names)


def _check_columns(rules: Rules, columns: list[bytes]) -> None:
    if len(columns) != len(rules.columns):
        raise PatienceError(
            f"{rules.title} has {len(rules.columns)} columns, one a line, but this board has "
            f"{len(columns)}. Write an empty column as a colon alone."
        )
    deals_face_down = any(map(face_down_count, rules.deal(1)))
    for number, cards in enumerate(columns, 1):
        hidden = face_down_count(cards)
        if hidden and not deals_face_down:
            raise PatienceError(
                f"Column {number} has a face-down card, and {rules.title} has none."
            )
        if cards and (hidden == len(cards) or not all(c & FACE_DOWN for c in cards[:hidden])):
            raise PatienceError(f"In column {number}, face-down cards must lie under face-up ones.")
        for parent, card in pairwise(cards[hidden:] if deals_face_down else b""):
            if not alternates(card, parent):
                raise PatienceError(
                    f"In column {number}, {STANDARD.name(card)} cannot lie on "
                    f"{STANDARD.name(parent)}: face-up cards must form a run. "
                    "Write a face-down card as <7H>."
                )
