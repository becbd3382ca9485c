"""Sending cards home, in the games that build each suit up from its ace."""

from typing import TypeVar

from engine.advice.general import Advice
from engine.cards import FACE_DOWN, rank
from engine.games.building import BuildingRules
from engine.moves import Move
from engine.piles import Position

R = TypeVar("R", bound=BuildingRules)


class BuildingAdvice(Advice[R]):
    auto_home: bool | None = False

    def __init__(self, rules: R) -> None:
        super().__init__(rules)
        self._wastes = rules.of_kind("waste")
        self._aces = [(i, rules.deck.card(f"A{suit}")) for suit, i in rules.foundation_of.items()]
        # Taking a card from a fanned waste changes which others can be reached.
        self._safe_sources = [i for i, pile in enumerate(rules.piles) if pile.fan == 1]

    def is_safe(self, position: Position, card: int) -> bool:
        """Whether no card still in play could want to be built on this one."""
        other_colour = "CS" if self.rules.deck.red(card) else "DH"
        homes = (position[self.rules.foundation_of[suit]] for suit in other_colour)
        return rank(card) <= 2 or all(len(cards) >= rank(card) - 1 for cards in homes)

    def safe_moves(self, position: Position) -> dict[int, Move]:
        return {
            position[i][-1]: move
            for i in self._safe_sources
            if (move := self.rules.home(position, i)) and self.is_safe(position, position[i][-1])
        }

    def finishing_moves(self, position: Position) -> list[Move]:
        # This runs after every move, so it follows the cards that are due and makes no positions.
        rules, piles = self.rules, self.rules.cards(position)
        if any(piles[i] for i in self._wastes) or max(b"".join(piles)) & FACE_DOWN:
            return []
        left = {i: cards for i, cards in enumerate(piles) if cards and i not in rules.foundations}
        tops = {cards[-1]: i for i, cards in left.items()}
        due = {ace + len(piles[i]): rules.piles[i].name for i, ace in self._aces}
        moves = []
        while ready := due.keys() & tops.keys():
            _, source, card = min((rank(card), tops[card], card) for card in ready)
            due[card + 1] = due.pop(card)
            moves.append(Move(rules.piles[source].name, due[card + 1]))
            del tops[card]
            left[source] = cards = left[source][:-1]
            if cards:
                tops[cards[-1]] = source
        return [] if tops else moves
