"""The chance of winning through a game of Yukon, and the moves that gave some of it up.

A move is judged by the best plan still open after it, so a harmless one costs nothing. One that
turns a card over is judged before the card is seen, because the rest is luck.
"""

from collections.abc import Sequence

from engine.advice.report import BLAME, Mistake, Report, Weighed
from engine.advice.yukon_plan import (
    RIVALS,
    Way,
    best_chance,
    deeper,
    priced,
    reconsidered,
    ways_from,
)
from engine.advice.yukon_reasons import explained
from engine.cards import shows_unknown
from engine.games.yukon import Yukon
from engine.moves import Move
from engine.piles import Position
from engine.search.yukon_table import HOME, is_safe, moves_along, table_of
from engine.work import Work, portion

SUSPECT = 0.07  # A move that seems to lose this much gets the deeper look, which is slow.
# Played out, a move that turns a card over loses about this much less than it seems to. It is one
# estimate against the best of several, where any other move keeps a choice of its own.
ALLOWANCE = 0.11


def reviewing(rules: Yukon, positions: Sequence[Position], moves: Sequence[Move]) -> Work[Report]:
    share, known = 1 / len(positions), dict[Position, list[Way]]()

    def ways_at(position: Position) -> Work[list[Way]]:
        if position not in known:
            known[position] = (yield from ways_from(table_of(position)))[:RIVALS]
        return known[position]

    ways = yield from portion(ways_at(positions[0]), 0, share)
    chances, mistakes = [best_chance(ways)], list[Mistake]()
    for number, move in enumerate(moves, 1):
        before, done = positions[number - 1], number * share
        yield done
        reached = rules.after(before, move)
        look = _ways_left(reached) if shows_unknown(reached) else ways_at(reached)
        left = yield from portion(look, done, done)
        if chances[-1] - best_chance(left) >= SUSPECT and not _harmless(rules, before, move):
            compared = _compared(before, ways, reached, left)
            loss, better, _ = yield from portion(compared, done, done + share)
            # If the better plan starts with this very move, the search merely lost sight of it.
            if loss >= BLAME and better[0] != move:
                mistakes.append(
                    Mistake(number, loss, better, explained(rules, before, move, better))
                )
        ways = yield from portion(ways_at(positions[number]), done + share, done + share)
        chances.append(best_chance(ways))
    return Report(chances, mistakes)


def weighing(rules: Yukon, start: Position, moves: Sequence[Move]) -> Work[Weighed]:
    reached, harmless = start, True
    for move in moves:
        harmless = harmless and _harmless(rules, reached, move)
        reached = rules.after(reached, move)
        if shows_unknown(reached):
            break
    if harmless:
        return Weighed(0.0, [])
    ways = yield from portion(ways_from(table_of(start)), 0, 0.1)
    left = yield from portion(_ways_left(reached), 0.1, 0.2)
    return (yield from portion(_compared(start, ways, reached, left), 0.2, 1))


def _harmless(rules: Yukon, position: Position, move: Move) -> bool:
    """A safe move home, or one that can be played back. Any loss would be the estimate's noise."""
    if rules.index[move.target] in rules.foundations:
        return is_safe(position[rules.index[move.source]][-1], table_of(position)[HOME])
    return rules.allows(rules.after(position, move), Move(move.target, move.source, move.size))


def _ways_left(position: Position) -> Work[list[Way]]:
    table = table_of(position)
    if shows_unknown(position):
        return [(yield from priced(table))]
    return (yield from ways_from(table))


def _compared(
    position: Position, ways: list[Way], reached: Position, left: list[Way]
) -> Work[Weighed]:
    """The best of the ways from `position` against the best of those `left`, by the deeper look."""
    if not ways or not ways[0].path:
        return Weighed(0.0, [])
    best = (yield from portion(reconsidered(ways), 0, 0.5))[0]
    better, kept = moves_along(table_of(position), best.path), 0.0
    allowance = ALLOWANCE if shows_unknown(reached) else 0
    for way in left[:RIVALS]:
        if not way.judged:
            return Weighed(0.0, better)
        if chance := (yield from portion(deeper(way), 0.5, 0.5)):
            kept = max(kept, chance + allowance)
        if kept >= best.chance:
            return Weighed(0.0, better)
    return Weighed(best.chance - kept, better, dead_end=not left)
