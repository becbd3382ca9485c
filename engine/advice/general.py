"""Advice that works for any game. A game's own advice subclasses it."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Generic, TypeVar

from engine.advice.report import Plan, Report, Weighed
from engine.advice.sight import Sight
from engine.cards import face_down_count
from engine.moves import Move
from engine.piles import FIELD, Position
from engine.rules import Rules
from engine.work import Work

R = TypeVar("R", bound=Rules)
# How often the game has been in each position, as the player saw it, in canonical form.
Past = Counter[Position]
# Where one tap would rather send a card, best first.
_HOME, _ONTO_A_CARD, _CELL, _ELSEWHERE = range(4)


class Advice(Generic[R]):
    # Whether safe cards go home unasked, by default. None where single cards never go home.
    auto_home: bool | None = None
    stock_is_known = False  # Whether a player could learn the stock by going through it.
    estimates_chances = False
    one_tap_target = ""  # A card that can go to this pile goes at one tap, whatever the settings.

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

    def sight(self, positions: Iterable[Position]) -> Sight:
        return Sight(self.rules, positions, self.knows_stock)

    def knows_stock(self, position: Position) -> bool:
        return self.stock_is_known

    def planning(self, sight: Sight, *, deep: bool = False) -> Work[Plan]:
        """Hint's plan. It yields every few milliseconds, so that a page can take taps meanwhile."""
        yield 0
        return Plan(self.simple_plan(sight))

    def reviewing(self, sight: Sight, moves: Sequence[Move]) -> Work[Report]:
        """The mistakes among the moves that were played."""
        yield 0
        return Report([], [])

    def weighing(self, sight: Sight, moves: Sequence[Move]) -> Work[Weighed]:
        """What the moves gave up, as far as the first that turned a card over."""
        yield 0
        return Weighed(0.0, [])

    def simple_plan(self, sight: Sight) -> list[Move]:
        """A quick plan by rule of thumb. Grades rest on it, so it never changes."""
        from engine.advice.lookahead import tidier

        past = Counter(map(self.rules.canonical, sight.positions))
        line = tidier(self.rules, sight.position, set(past), self.disorder, self.is_idle)
        return line or self.last_resort(sight.position, past)

    def disorder(self, position: Position) -> int:
        """How far from won a position looks. The hint and the general search try to lower it."""
        return sum(len(position[i]) + 2 * face_down_count(position[i]) for i in self._field)

    def last_resort(self, seen: Position, past: Past) -> list[Move]:
        """The hint when nothing looks tidier: a tap, unless tapping has come full circle."""
        if past[self.rules.canonical(seen)] > 1:
            return []
        return [move for move in self.rules.legal_moves(seen) if not move.target][:1]
