"""Advice that works for any game. A game's own advice subclasses it."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Generic, TypeVar

from engine.cards import FACE_DOWN, HIDDEN, face_down_count
from engine.moves import Move
from engine.piles import FIELD, Position
from engine.rules import Rules

R = TypeVar("R", bound=Rules)
_CONCEAL = bytes(HIDDEN if card & FACE_DOWN else card for card in range(256))
# How often the game has been in each position, as the player saw it, in canonical form.
Past = Counter[Position]
# Where one tap would rather send a card, best first.
_HOME, _ONTO_A_CARD, _CELL, _ELSEWHERE = range(4)


class Advice(Generic[R]):
    # Whether safe cards go home unasked, by default. None where single cards never go home.
    auto_home: bool | None = None
    stock_is_known = False  # Whether a player could learn the stock by going through it.

    def __init__(self, rules: R) -> None:
        self.rules = rules
        self._field = rules.of_kind(*FIELD)

    # Taps and autoplay.

    def shortcut(self, position: Position, moves: Sequence[Move]) -> Move | None:
        """Which of one card's moves a second tap on it makes."""
        return next((m for m in moves if self.rules.pile(m.target).kind == "foundation"), None)

    def best_move(self, position: Position, moves: Sequence[Move]) -> Move | None:
        """Which of one card's moves a single tap makes."""

        def order(move: Move) -> int:
            kind = self.rules.pile(move.target).kind
            if kind == "column" and position[self.rules.index[move.target]]:
                return _ONTO_A_CARD
            return {"foundation": _HOME, "cell": _CELL}.get(kind, _ELSEWHERE)

        return min((m for m in moves if not self.is_idle(position, m)), key=order, default=None)

    def is_idle(self, position: Position, move: Move) -> bool:
        """Whether a move of cards only swaps a pile with an empty one of its kind."""
        rules = self.rules
        source, target = rules.index[move.source], rules.index[move.target]
        alike = rules.piles[source].kind == rules.piles[target].kind
        return alike and not position[target] and len(position[source]) == move.size

    def safe_moves(self, position: Position) -> dict[int, Move]:
        """The cards that can go home at no risk, with the move for each."""
        return {}

    def finishing_moves(self, position: Position) -> list[Move]:
        """The rest of the game, when nothing is left but to send the cards home."""
        return []

    # Hints.

    def conceal(self, position: Position) -> Position:
        """The position with the identity of every unseen card removed."""
        piles = self.rules.piles
        seen = (
            cards if pile.kind == "stock" and self.stock_is_known else cards.translate(_CONCEAL)
            for pile, cards in zip(piles, position, strict=False)
        )
        return (*seen, *position[len(piles) :])

    def plan(self, seen: Position, earlier: Iterable[Position]) -> list[Move]:
        """The next moves to hint at. Every position given is as `conceal` leaves it."""
        from engine.advice.lookahead import tidier

        past = Counter(map(self.rules.canonical, earlier))
        line = tidier(self.rules, seen, set(past), self.disorder, self.is_idle)
        return line or self.last_resort(seen, past)

    def disorder(self, position: Position) -> int:
        """How far from won a position looks. The hint and the general search try to lower it."""
        return sum(len(position[i]) + 2 * face_down_count(position[i]) for i in self._field)

    def last_resort(self, seen: Position, past: Past) -> list[Move]:
        """The hint when nothing looks tidier: a tap, unless tapping has come full circle."""
        if past[self.rules.canonical(seen)] > 1:
            return []
        return [move for move in self.rules.legal_moves(seen) if not move.target][:1]
