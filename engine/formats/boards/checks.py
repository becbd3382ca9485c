"""Holding a sketch against a game, to make a position of it or name its fault."""

from collections import Counter
from itertools import pairwise

from engine.cards import FACE_DOWN, KING, STANDARD, SUITS, alternates, face_down_count
from engine.entry import Entry
from engine.errors import PatienceError
from engine.formats.boards.sketch import Others, Sketch, deals_face_down, face_up
from engine.piles import Position
from engine.rules import Rules

_WHOLE_SUITS = [STANDARD.cards[KING * i :][:KING][::-1] for i in range(len(SUITS))]


def position_of(entry: Entry, sketch: Sketch) -> Position:
    rules, columns = entry.rules, sketch.columns
    check_cards(entry, b"".join(columns), sketch.others)
    others: Others = {**sketch.others, "foundation": _foundations(rules, sketch.others)}
    if len(columns) != len(rules.columns):
        game, count = entry.family.title, len(rules.columns)
        raise PatienceError.because("board-columns", game=game, count=count, found=len(columns))
    for number, cards in enumerate(columns, 1):
        check_column(entry, number, cards)
    tops = {kind: iter(piles) for kind, piles in others.items()}
    rest = (next(tops.get(pile.kind, iter(())), b"") for pile in rules.piles[len(columns) :])
    position = (*columns, *rest)
    for pile, cards in zip(rules.piles, position, strict=True):
        if pile.deals and len(cards) % pile.deals:
            raise PatienceError.because("board-stock", count=pile.deals, found=len(cards))
    return _told_apart(rules, position) if rules.deck.has_twins else position


def check_cards(entry: Entry, table: bytes, others: Others) -> None:
    """The faults that do not depend on how the table is laid out."""
    _check_room(entry, others)
    _foundations(entry.rules, others)
    _check_deck(entry.rules, table, others)


def _foundations(rules: Rules, others: Others) -> list[bytes]:
    homes = [home for home in others.get("foundation", []) if home]
    if rules.deck.has_twins:
        if any(len(home) != KING for home in homes):
            raise PatienceError.because("foundation-part")
        return [home[::-1] for home in homes]
    suits = [STANDARD.suit(home[0]) for home in homes]
    if twice := [suit for suit in SUITS if suits.count(suit) > 1]:
        raise PatienceError.because("foundation-twice", suit=twice[0])
    return [homes[suits.index(suit)] if suit in suits else b"" for suit in SUITS]


def _check_room(entry: Entry, others: Others) -> None:
    for kind, piles in others.items():
        room = len(entry.rules.of_kind(kind))
        if any(piles) and not room:
            raise PatienceError.because("board-other-game", game=entry.family.title, kind=kind)
        if kind == "cell" and any(piles[room:]):
            raise PatienceError.because("board-cells", count=room)


def _check_deck(rules: Rules, table: bytes, others: Others) -> None:
    given = Counter(face_up(table + b"".join(b"".join(piles) for piles in others.values())))
    wanted = Counter(STANDARD.card(rules.deck.name(card)) for card in rules.deck.cards)
    twice, missing = _spelt(given - wanted), _spelt(wanted - given)
    if rules.deck.has_twins and given != wanted:
        found, suits = len({STANDARD.suit(card) for card in given}), len(set(rules.deck.suits))
        if found != suits:
            raise PatienceError.because("board-suits", count=found, wanted=suits)
        if twice:
            raise PatienceError.because("cards-too-often", extra=twice, missing=missing or "none")
    if twice and missing:
        raise PatienceError.because("cards-twice-and-missing", twice=twice, missing=missing)
    if twice:
        raise PatienceError.because("cards-twice", twice=twice)
    if missing:
        raise PatienceError.because("cards-missing", missing=missing)


def _spelt(cards: Counter[int]) -> str:
    """Tens are named both ways, since the board may use either."""
    names = map(STANDARD.name, sorted(cards))
    return ", ".join(f"10{name[1]} ({name})" if name[0] == "T" else name for name in names)


def check_column(entry: Entry, number: int, cards: bytes) -> None:
    hidden = face_down_count(cards)
    if hidden and not deals_face_down(entry.rules):
        raise PatienceError.because("board-face-down", number=number, game=entry.family.title)
    if cards and (hidden == len(cards) or not all(c & FACE_DOWN for c in cards[:hidden])):
        raise PatienceError.because("board-face-down-on-top", number=number)
    if entry.rules.deck.has_twins:
        if any(map(cards.endswith, _WHOLE_SUITS)):
            raise PatienceError.because("board-whole-suit", number=number)
    elif deals_face_down(entry.rules):
        for below, above in pairwise(cards[hidden:]):
            if not alternates(above, below):
                card, parent = STANDARD.name(above), STANDARD.name(below)
                raise PatienceError.because(
                    "board-broken-run", number=number, card=card, parent=parent
                )


def _told_apart(rules: Rules, position: Position) -> Position:
    """Each twin becomes a card of its own."""
    unused: dict[int, list[int]] = {}
    for card in reversed(rules.deck.cards):
        unused.setdefault(STANDARD.card(rules.deck.name(card)), []).append(card)
    return tuple(
        bytes(unused[card & ~FACE_DOWN].pop() | card & FACE_DOWN for card in pile)
        for pile in position
    )
