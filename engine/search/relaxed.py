"""An easier game, in which a card that has once been last in its column takes cards for ever.

A real line could do no more, so if any card never moves, the game is lost. A `HIDDEN` card fits
nowhere.
"""

from typing import NamedTuple

from engine.cards import FACE_DOWN
from engine.piles import Position
from engine.tableau import GAP, TableauRules

_GAP = bytes((GAP,))


class Outcome(NamedTuple):
    bare: set[int]  # The cards that come to be last in a column.
    stuck: dict[int, int]  # The cards that never move, each with what it lies on.


class Relaxed:
    def __init__(self, rules: TableauRules) -> None:
        self._width, self._homes, self.children = len(rules.columns), rules.homes, rules.children
        places = (*rules.deck.cards, GAP)
        self.parents = [tuple(p for p in places if card in self.children[p]) for card in range(256)]

    def due(self, position: Position) -> list[int]:
        """The card that each foundation takes next."""
        return [16 * suit + len(position[i]) + 1 for suit, i in enumerate(self._homes)]

    def played_out(self, position: Position) -> Outcome:
        columns, children, parents = position[: self._width], self.children, self.parents
        cards = _GAP + _GAP.join(columns)
        stuck = dict(zip(cards[1:], cards, strict=False))
        del stuck[GAP]
        bare, due = set[int](), set(self.due(position))
        uncovered = [column[-1] if column else GAP for column in columns]
        waiting: list[tuple[int, int]] = []  # Each card with a parent that it would have to carry.
        while uncovered:
            for card in uncovered:  # It grows on the way.
                if card & FACE_DOWN:
                    under, card = stuck.pop(card, 0), card ^ FACE_DOWN
                    if bare.isdisjoint(parents[card]):
                        stuck[card] = under
                    else:
                        uncovered.append(under)
                bare.add(card)
                for child in children[card]:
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
        return Outcome(bare, stuck)


def _carries(card: int, other: int, stuck: dict[int, int]) -> bool:
    """Whether `other` lies above `card`, and nothing has moved that could part them."""
    while other < FACE_DOWN and other in stuck:
        other = stuck[other]
        if other == card:
            return True
    return False
