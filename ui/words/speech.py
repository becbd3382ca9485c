"""Cards, piles and moves in words. A face-down card is never named."""

from collections.abc import Iterable
from functools import cache

from engine.cards import FACE_DOWN, face_down_count, rank
from engine.moves import Move
from engine.piles import Pile, Position, changed
from engine.rules import Rules
from ui.words import names
from ui.words.catalogue import Spoken


@cache
def card_name(rules: Rules, card: int) -> str:
    if card & FACE_DOWN:
        return Spoken.FACE_DOWN
    suit = Spoken.SUITS[rules.deck.suit(card)]
    return Spoken.CARD.format(rank=Spoken.RANKS[rank(card)], suit=suit)


@cache
def pile_name(pile: Pile) -> str:
    if pile.suit:
        return Spoken.SUIT_FOUNDATION.format(suit=Spoken.SUITS[pile.suit])
    return Spoken.PILES[pile.kind].format(number=pile.name[1:])


def pile_label(pile: Pile, cards: bytes) -> str:
    hidden = face_down_count(cards) if pile.kind == "column" else 0
    return f"{pile_name(pile)}, {_contents(len(cards), hidden)}"


@cache
def _contents(size: int, hidden: int) -> str:
    words = names.cards(size) if size else Spoken.EMPTY
    return f"{words}, {Spoken.HIDDEN.format(count=hidden)}" if hidden else words


def card_label(rules: Rules, pile: Pile, card: int) -> str:
    return f"{card_name(rules, card)}, {pile_name(pile)}"


@cache
def covered_by(count: int) -> str:
    """The end of a covered card's label."""
    return f", {Spoken.cards_on_it(count)}"


def covered(label: str) -> str:
    return f"{label}, {Spoken.COVERED}"


def with_passes(label: str, count: int) -> str:
    return f"{label}, {Spoken.PASSES[min(count, 2)].format(count=count)}"


def lit(label: str) -> str:
    return f"{label}, {Spoken.LIT}"


def move_words(rules: Rules, position: Position, move: Move) -> str:
    """A move that is about to be made: "seven of hearts to the eight of clubs in column 3"."""
    cards = position[rules.index[move.source]]
    if not move.target:
        return _tap_words(rules, position, move)
    target, under = rules.pile(move.target), position[rules.index[move.target]]
    if is_pair(rules, move):
        card, other = card_name(rules, cards[-1]), card_name(rules, under[-1])
        return Spoken.PAIR.format(card=card, other=other)
    place = pile_name(target)
    if target.kind == "column" and under:
        place = Spoken.ON_CARD.format(card=card_name(rules, under[-1]), pile=place)
    elif target.kind == "foundation":
        place = Spoken.ITS_FOUNDATION
    form = Spoken.MOVE_RUN if move.size > 1 else Spoken.MOVE
    card = card_name(rules, cards[-move.size])
    if rules.deck.has_twins:  # Or two moves could read the same.
        card = Spoken.FROM_PILE.format(card=card, pile=pile_name(rules.pile(move.source)))
    return form.format(card=card, place=place)


def is_pair(rules: Rules, move: Move) -> bool:
    return rules.removes_pairs and rules.pile(move.target).kind != "discard"


def _tap_words(rules: Rules, position: Position, move: Move) -> str:
    pile, cards = rules.pile(move.source), position[rules.index[move.source]]
    if pile.kind != "stock":
        return Spoken.TAP.format(pile=pile_name(pile))
    if pile.recycles and not (cards or any(position[i] for i in rules.of_kind("hand"))):
        return Spoken.RECYCLE
    return Spoken.DEAL if pile.deals else Spoken.DRAW


def selection_words(rules: Rules, position: Position, card: int, targets: Iterable[str]) -> str:
    def place(name: str) -> str:
        if rules.removes_pairs:
            return card_name(rules, position[rules.index[name]][-1])
        return pile_name(rules.pile(name))

    places = ", ".join(map(place, targets))
    form = Spoken.SELECTED if places else Spoken.SELECTED_STUCK
    return form.format(card=card_name(rules, card), places=places)


def happenings(rules: Rules, before: Position, move: Move, after: Position) -> str:
    """A move that has been made, with all that came of it and of any automatic moves."""
    said = [move_words(rules, before, move)]
    shown, homes, landed_on = [], 0, "" if rules.removes_pairs else move.target
    for i in changed(before, after, len(rules.piles)):
        pile, old, new = rules.piles[i], before[i], after[i]
        if pile.kind == "foundation":
            expected = len(old) + move.size if pile.name == move.target else len(old)
            homes += max(len(new) - expected, 0)
        elif new and pile.kind not in ("stock", "discard") and pile.name != landed_on:
            # A column card that was already face up is no news.
            known = old[-1:] if pile.kind == "waste" else old
            if new[-1] not in known:
                shown.append(
                    Spoken.ON_PILE.format(card=card_name(rules, new[-1]), pile=pile_name(pile))
                )
    if homes:
        said.append(Spoken.WENT_HOME.format(cards=names.cards(homes)))
    if shown:
        said.append(Spoken.SHOWING.format(cards=", ".join(shown)))
    if freed := _freed(rules, before, after):
        said.append(Spoken.FREED.format(cards=", ".join(freed)))
    return " ".join(map(names.sentence, said))


def _freed(rules: Rules, before: Position, after: Position) -> list[str]:
    """In a field that is being cleared, the face-up cards that can now be played."""
    return [
        card_name(rules, after[i][-1])
        for i, pile in enumerate(rules.piles)
        if pile.only_empties and after[i] and after[i][-1] in before[i] and rules.liftable(after, i)
        if before[i] != after[i] or not rules.liftable(before, i)
    ]
