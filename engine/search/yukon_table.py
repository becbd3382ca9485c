"""Yukon as its searches see it: the same cards as the rules, with quicker ways to move them.

It also serves a position whose face-down cards are `HIDDEN`. Such a card fits nowhere.
"""

from typing import NamedTuple

from engine.cards import FACE_DOWN, KING, STANDARD, SUITS, alternates, rank
from engine.moves import Move
from engine.piles import Position

# The seven columns, then the card that each foundation takes next.
Table = tuple[bytes, ...]
Step = tuple[int, int, int]  # The source, the target, and how many cards.
Path = tuple[Step, "Path"] | None  # The last step first, so that lines can share their start.
HOME = 7
GAP = 0x0F  # The bare table under a column, as if it were a card that takes kings.
_GAP = bytes((GAP,))


def _fits(card: int, parent: int) -> bool:
    return rank(card) == KING if parent == GAP else alternates(card, parent)


_PLACES = (*STANDARD.cards, GAP)
# By card: those that may be put on it, and those that it may be put on. Card 0 is an unknown one.
CHILDREN = {p: tuple(c for c in STANDARD.cards if _fits(c, p)) for p in _PLACES} | {0: ()}
PARENTS = {c: tuple(p for p in _PLACES if _fits(c, p)) for c in STANDARD.cards} | {0: ()}


def table_of(position: Position) -> Table:
    due = bytes(16 * suit + len(cards) + 1 for suit, cards in enumerate(position[HOME:]))
    return (*position[:HOME], due)


def key_of(table: Table) -> bytes:
    """The order of the columns makes no difference, and what is not in them is home."""
    return _GAP.join(sorted(table[:HOME]))


def is_safe(card: int, due: bytes) -> bool:
    """Whether a last card loses nothing by going home: no card is left that could go on it.

    Until one does, it carries nothing when it moves, and is only in the way. Unlike Klondike's,
    a two is not safe by its rank alone: an ace may need it, to carry off the cards on that ace.
    """
    return all(child < due[child >> 4] for child in CHILDREN[card])


def steps_from(table: Table) -> list[Step]:
    """The moves worth trying. A safe move home stands for them all."""
    due, cards = table[HOME], _GAP.join(table[:HOME]) + _GAP
    steps, gap_tried = [], False
    for target in range(HOME):
        if column := table[target]:
            last = column[-1]
            if last in due:
                if is_safe(last, due):
                    return [(target, HOME, 1)]
                steps.append((target, HOME, 1))
        elif gap_tried:  # One empty column is as good as another.
            continue
        else:
            last, gap_tried = GAP, True
        for child in CHILDREN[last]:
            at = cards.find(child)
            # A king that heads its column would only change the order of the columns.
            if at >= 0 and cards[at - 1] != last:
                source = cards.count(GAP, 0, at)
                if source != target:
                    steps.append((source, target, cards.index(GAP, at) - at))
    return steps


def after(table: Table, step: Step) -> Table:
    source, target, size = step
    piles, column = list(table), table[source]
    if target == HOME:
        piles[HOME] = table[HOME].replace(column[-1:], bytes((column[-1] + 1,)))
    else:
        piles[target] += column[-size:]
    left = column[:-size]
    if left and left[-1] & FACE_DOWN:
        left = left[:-1] + bytes((left[-1] ^ FACE_DOWN,))
    piles[source] = left
    return tuple(piles)


def steps_along(path: Path) -> list[Step]:
    steps = []
    while path:
        step, path = path
        steps.append(step)
    return steps[::-1]


def moves_along(table: Table, path: Path) -> list[Move]:
    moves = []
    for step in steps_along(path):
        source, target, size = step
        pile = f"f{SUITS[table[source][-1] >> 4]}" if target == HOME else f"t{target + 1}"
        moves.append(Move(f"t{source + 1}", pile, size))
        table = after(table, step)
    return moves


class Loosened(NamedTuple):
    bare: set[int]  # The cards that come to be last in a column.
    stuck: dict[int, int]  # The cards that never move, each with what it lies on.


def loosened(table: Table) -> Loosened:
    """Play out an easier game, in which a card that has once been last takes cards for ever.

    A real line could do no more, so if any card never moves, the game is lost.
    """
    cards = _GAP + _GAP.join(table[:HOME])
    stuck = dict(zip(cards[1:], cards, strict=False))
    del stuck[GAP]
    bare, due = set[int](), set(table[HOME])
    uncovered = [column[-1] if column else GAP for column in table[:HOME]]
    waiting: list[tuple[int, int]] = []  # Each card with a parent that it would have to carry.
    while uncovered:
        for card in uncovered:  # It grows on the way.
            if card & FACE_DOWN:
                under, card = stuck.pop(card, 0), card ^ FACE_DOWN
                if bare.isdisjoint(PARENTS[card]):
                    stuck[card] = under
                else:
                    uncovered.append(under)
            bare.add(card)
            for child in CHILDREN[card]:
                if child in stuck:
                    if card in stuck and _carries(child, card, stuck):
                        waiting.append((child, card))
                    else:
                        uncovered.append(stuck.pop(child))
            while card in due and card in bare:
                if card in stuck:
                    uncovered.append(stuck.pop(card))
                card += 1
                due.add(card)
        uncovered = [
            stuck.pop(child)
            for child, parent in waiting
            if child in stuck and not _carries(child, parent, stuck)
        ]
    return Loosened(bare, stuck)


def _carries(card: int, other: int, stuck: dict[int, int]) -> bool:
    """Whether `other` lies above `card`, and nothing has moved that could part them."""
    while other < FACE_DOWN and other in stuck:
        other = stuck[other]
        if other == card:
            return True
    return False
