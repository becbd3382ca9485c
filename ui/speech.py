"""Cards, piles and moves in words. A face-down card is never named."""

from collections.abc import Iterable

from engine.cards import FACE_DOWN, face_down_count, rank
from engine.moves import Move
from engine.piles import Pile, Position
from engine.rules import Rules
from ui import text
from ui.text import Spoken


def card_name(rules: Rules, card: int) -> str:
    if card & FACE_DOWN:
        return Spoken.FACE_DOWN
    suit = Spoken.SUITS[rules.deck.suit(card)]
    return Spoken.CARD.format(rank=Spoken.RANKS[rank(card)], suit=suit)


def pile_name(pile: Pile) -> str:
    if pile.suit:
        return Spoken.SUIT_FOUNDATION.format(suit=Spoken.SUITS[pile.suit])
    return Spoken.PILES[pile.kind].format(number=pile.name[1:])


def pile_label(rules: Rules, pile: Pile, cards: bytes, *, lit: bool) -> str:
    parts = [pile_name(pile), text.cards(len(cards)) if cards else Spoken.EMPTY]
    if pile.kind == "column" and (hidden := face_down_count(cards)):
        parts.append(Spoken.HIDDEN.format(count=hidden))
    if lit:
        parts.append(Spoken.LIT)
    return ", ".join(parts)


def card_label(rules: Rules, pile: Pile, cards: bytes, depth: int, *, lit: bool) -> str:
    label = f"{card_name(rules, cards[depth])}, {pile_name(pile)}"
    if lit:
        return f"{label}, {Spoken.LIT}"
    above = len(cards) - depth - 1
    return f"{label}, {Spoken.cards_on_it(above)}" if above else label


def move_words(rules: Rules, position: Position, move: Move) -> str:
    """A move that is about to be made: "seven of hearts to the eight of clubs in column 3"."""
    cards = position[rules.index[move.source]]
    if not move.target:
        if not cards:
            return Spoken.RECYCLE
        return Spoken.DRAW if any(pile.kind == "waste" for pile in rules.piles) else Spoken.DEAL
    target, under = rules.pile(move.target), position[rules.index[move.target]]
    place = pile_name(target)
    if target.kind == "column" and under:
        place = Spoken.ON_CARD.format(card=card_name(rules, under[-1]), pile=place)
    elif target.kind == "foundation":
        place = Spoken.ITS_FOUNDATION
    form = Spoken.MOVE_RUN if move.size > 1 else Spoken.MOVE
    return form.format(card=card_name(rules, cards[-move.size]), place=place)


def selection_words(rules: Rules, card: int, targets: Iterable[str]) -> str:
    places = ", ".join(pile_name(rules.pile(name)) for name in targets)
    form = Spoken.SELECTED if places else Spoken.SELECTED_STUCK
    return form.format(card=card_name(rules, card), places=places)


def happenings(rules: Rules, before: Position, move: Move, after: Position) -> str:
    """A move that has been made, with all that came of it and of any automatic moves."""
    said = [move_words(rules, before, move)]
    shown, homes = [], 0
    for pile, old, new in zip(rules.piles, before, after, strict=True):
        if pile.kind == "foundation":
            homes += max(len(new) - len(old), 0) - (pile.name == move.target)
        elif new and pile.kind != "stock" and pile.name != move.target:
            # A column card that was already face up is no news.
            known = old[-1:] if pile.kind == "waste" else old
            if new[-1] not in known:
                shown.append(
                    Spoken.ON_PILE.format(card=card_name(rules, new[-1]), pile=pile_name(pile))
                )
    if homes > 0:
        said.append(Spoken.WENT_HOME.format(cards=text.cards(homes)))
    if shown:
        said.append(Spoken.SHOWING.format(cards=", ".join(shown)))
    return " ".join(map(text.sentence, said))
