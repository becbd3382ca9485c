"""Advice for FreeCell."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache, partial

from engine.advice.building import BuildingAdvice
from engine.advice.general import Past
from engine.advice.report import Plan
from engine.advice.sight import Sight
from engine.cards import KING, alternates, rank
from engine.games.freecell import FreeCell
from engine.moves import Move
from engine.piles import Position
from engine.work import Work, portion

# What counts against a position, besides one for each card in a column.
COLUMN_IN_USE, IN_THE_WAY, BREAK, PARKED = 8, 2, 2, 6


class FreeCellAdvice(BuildingAdvice[FreeCell]):
    auto_home = True

    def shortcut(self, position: Position, moves: Sequence[Move]) -> Move | None:
        parking = (m for m in moves if self._parks(m) and not self.is_idle(position, m))
        return super().shortcut(position, moves) or next(parking, None)

    def planning(self, sight: Sight, *, deep: bool = False) -> Work[Plan]:
        """A win if one is found; else the simple plan, since a hint passes no verdict."""
        from engine.advice.freecell_plan import plan
        from engine.advice.lookahead import tidying
        from engine.advice.onward import onward

        rules, seen = self.rules, sight.position
        win = yield from portion(onward(rules, sight, partial(plan, rules)), 0, 0.9)
        if win or rules.won(seen):
            return Plan(win)
        past = Counter(map(rules.canonical, sight.positions))
        looking = tidying(rules, seen, set(past), self.disorder, self.is_idle)
        return Plan((yield from portion(looking, 0.9, 1)) or self.last_resort(seen, past))

    def disorder(self, position: Position) -> int:
        parked = sum(map(len, position[12:]))
        return sum(map(_column_disorder, position[:8])) + parked * (PARKED + parked)

    def last_resort(self, seen: Position, past: Past) -> list[Move]:
        """The least harmful move to a cell."""
        rules = self.rules
        ends = ((rules.after(seen, m), m) for m in rules.legal_moves(seen) if self._parks(m))
        costs = [(self.disorder(end), m) for end, m in ends if rules.canonical(end) not in past]
        return [min(costs)[1]] if costs else []

    def _parks(self, move: Move) -> bool:
        return self.rules.pile(move.target).kind == "cell"


@lru_cache(maxsize=2048)
def _column_disorder(cards: bytes) -> int:
    if not cards:
        return 0
    cost, lowest = len(cards) + COLUMN_IN_USE, KING
    for i, card in enumerate(cards):
        if rank(card) > lowest:
            cost += IN_THE_WAY  # Of a card that must go home first.
        if i and not alternates(card, cards[i - 1]):
            cost += BREAK
        lowest = min(lowest, rank(card))
    return cost
