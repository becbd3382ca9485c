"""Advice for Spider."""

from collections.abc import Sequence
from functools import lru_cache, partial
from itertools import pairwise

from engine.advice.general import Advice, Past
from engine.advice.report import Plan, Report
from engine.advice.sight import Sight
from engine.cards import face_down_count, rank, shows_unknown
from engine.games.spider import STOCK, Spider, run_length
from engine.moves import TAP_STOCK, Move
from engine.piles import Position
from engine.work import Work

# What counts against a column.
FACE_DOWN_CARD, COLUMN_IN_USE, OTHER_SUIT, BREAK = 10, 8, 4, 9


class SpiderAdvice(Advice[Spider]):
    def shortcut(self, position: Position, moves: Sequence[Move]) -> Move | None:
        return self.best_move(position, moves)

    def best_move(self, position: Position, moves: Sequence[Move]) -> Move | None:
        """Onto its own suit, the longer the run the better; then any card; then a gap."""
        index, faces = self.rules.index, self.rules.faces

        def merit(move: Move) -> tuple[int, bool]:
            column = position[index[move.target]]
            joined = column + position[index[move.source]][-move.size :]
            return run_length(joined.translate(faces)), bool(column)

        return max((m for m in moves if not self.is_idle(position, m)), key=merit, default=None)

    def planning(self, sight: Sight, *, deep: bool = False) -> Work[Plan]:
        from engine.advice.onward import onward
        from engine.advice.spider_plan import plan, weights_for

        planner = partial(plan, self.rules, weights_for(self.rules))
        return Plan((yield from onward(self.rules, sight, planner)))

    def reviewing(self, sight: Sight, moves: Sequence[Move]) -> Work[Report]:
        from engine.advice.spider_review import review

        return review(self.rules, sight, moves)

    def disorder(self, position: Position) -> int:
        return sum(_column_disorder(cards.translate(self.rules.faces)) for cards in position[:10])

    def last_resort(self, seen: Position, past: Past) -> list[Move]:
        """Fill the gaps at the least cost, then deal."""
        rules, moves = self.rules, []
        while gaps := seen[STOCK] and rules.gaps_to_fill(seen):
            fills = [m for m in rules.legal_moves(seen) if m.target == gaps[0]]
            ends = ((rules.after(seen, m), m) for m in fills if not self.is_idle(seen, m))
            *_, fill = min((rules.canonical(end) in past, self.disorder(end), m) for end, m in ends)
            moves.append(fill)
            seen = rules.after(seen, fill)
            if shows_unknown(seen):
                return moves
        return [*moves, TAP_STOCK] if seen[STOCK] else []


@lru_cache(maxsize=2048)
def _column_disorder(faces: bytes) -> int:
    if not faces:
        return 0
    hidden = face_down_count(faces)
    cost = FACE_DOWN_CARD * hidden + COLUMN_IN_USE
    for below, card in pairwise(faces[hidden:]):
        if below != card + 1:
            cost += OTHER_SUIT if rank(below) == rank(card) + 1 else BREAK
    return cost
