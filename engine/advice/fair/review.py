"""The chance of winning through a game, and the moves that gave some of it up.

A move is judged by the best plan still open after it, so a harmless one costs nothing. One that
turns a card over is judged before the card is seen, because the rest is luck.
"""

from collections.abc import Sequence

from engine.advice.fair.plan import moves_of
from engine.advice.fair.player import HINT, Candidate, Player, best_chance
from engine.advice.fair.reasons import explained
from engine.advice.fair.table import Table
from engine.advice.report import BLAME, Mistake, Report, Weighed
from engine.cards import face_down_count
from engine.games.klondike import WASTE, Klondike
from engine.moves import Move
from engine.piles import Position
from engine.search.klondike.model import State, bit_of
from engine.work import Work, portion

SUSPECT = 0.05  # A move that seems to lose this much gets the deeper look, which is slow.
RIVALS = 3  # How many plans get it, from before the move and from after.


def reviewing(
    rules: Klondike, positions: Sequence[Position], moves: Sequence[Move]
) -> Work[Report]:
    stretch, share = _Stretch(rules, positions[0]), 1 / len(positions)
    chances = [best_chance((yield from portion(stretch.ways_from(positions[0]), 0, share)))]
    mistakes, seen = [], set[int]()
    for number, move in enumerate(moves, 1):
        before, after, done = positions[number - 1], positions[number], number * share
        yield done
        seen.update(before[WASTE])
        left = yield from portion(stretch.ways_left(before, move), done, done)
        if chances[-1] - best_chance(left) >= SUSPECT:
            verdict = stretch.weighing(before, left, least=BLAME)
            loss, better, _ = yield from portion(verdict, done, done + share)
            # If the better plan starts with this very move, the search merely lost sight of it.
            if loss >= BLAME and better[0] != move:
                reason, needed = explained(rules, before, move, better)
                mistakes.append(Mistake(number, loss, better, reason, not needed <= seen))
        if _turns_over(rules, before, move):
            stretch = _Stretch(rules, after)
        ways = yield from portion(stretch.ways_from(after), done + share, done + share)
        chances.append(best_chance(ways))
    return Report(chances, mistakes)


def weighing(
    rules: Klondike, positions: Sequence[Position], moves: Sequence[Move]
) -> Work[Weighed]:
    if not moves:
        return Weighed(0.0, [])
    turns = (i for i, move in enumerate(moves) if _turns_over(rules, positions[i], move))
    last, stretch = next(turns, len(moves) - 1), _Stretch(rules, positions[0])
    left = yield from portion(stretch.ways_left(positions[last], moves[last]), 0, 0)
    return (yield from stretch.weighing(positions[0], left))


def _turns_over(rules: Klondike, position: Position, move: Move) -> bool:
    cards = position[rules.index[move.source]]
    return bool(move.target) and 0 < face_down_count(cards) == len(cards) - move.size


class _Stretch:
    """The play from one card turning over to the next. Its positions share one table."""

    def __init__(self, rules: Klondike, position: Position) -> None:
        self._rules, self._player = rules, Player(Table(position, rules.draw))
        self._ways: dict[State, list[Candidate]] = {}

    def ways_from(self, position: Position) -> Work[list[Candidate]]:
        start = self._player.table.after(Table(position, self._rules.draw).start, ())
        if start not in self._ways:
            self._ways[start] = (yield from self._player.candidates(start))[:RIVALS]
        return self._ways[start]

    def ways_left(self, position: Position, move: Move) -> Work[list[Candidate]]:
        rules, player = self._rules, self._player
        if not _turns_over(rules, position, move):
            return (yield from self.ways_from(rules.after(position, move)))
        head = bit_of(position[rules.index[move.source]][-move.size])
        step = head if rules.pile(move.target).kind == "foundation" else -head
        state = player.table.after(Table(position, rules.draw).start, (step,))
        return [Candidate(player.chance(state), state, ())]

    def weighing(
        self, position: Position, left: list[Candidate], least: float = 0.0
    ) -> Work[Weighed]:
        """The best plan from `position` against the best of those `left`, by the deeper look.

        It stops, with no loss, as soon as the loss is seen to be under `least`.
        """
        player = self._player
        ways = yield from portion(self.ways_from(position), 0, 0)
        if not ways:
            return Weighed(0.0, [])
        best = (yield from portion(player.reconsidered(ways), 0, 0.5))[0]
        better, kept = moves_of(self._rules, player, position, best), 0.0
        looks = [player.deeper(way) for way in left]
        if left and player.table.covering and best.state != left[0].state:
            # A long plan may still be open after the turn, where a glance would not find it.
            looks.append(player.after_turning(left[0].state, HINT))
        for look in looks:
            kept = max(kept, (yield from portion(look, 0.5, 0.5)))
            if best.chance - kept <= least:
                return Weighed(0.0, better)
        return Weighed(best.chance - kept, better, dead_end=not left)
