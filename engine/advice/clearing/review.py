"""The chance of winning through a game, and the moves that gave some of it up.

A move is judged by the best plan still open after it, so a harmless one costs nothing. One that
turns a card over is judged before the card is seen, because the rest is luck.
"""

from collections.abc import Sequence

from engine.advice.clearing.player import Player, T, Way
from engine.advice.clearing.reasons import explained
from engine.advice.report import BLAME, Mistake, Report, Weighed
from engine.cards import shows_unknown
from engine.games.clearing import ClearingRules
from engine.moves import Move
from engine.piles import Position
from engine.work import Work, portion


def reviewing(
    rules: ClearingRules, player: Player[T], positions: Sequence[Position], moves: Sequence[Move]
) -> Work[Report]:
    best = yield from portion(player.best(positions[0]), 0, 0)
    chances, mistakes = [best.chance], []
    for number, move in enumerate(moves, 1):
        before, done = positions[number - 1], number / len(positions)
        yield done
        if best.chance >= BLAME:
            kept = yield from portion(player.best(rules.after(before, move)), done, done)
            loss, better, _ = yield from portion(_compared(player, best, kept), done, done)
            # If the better plan starts with this very move, the search merely lost sight of it.
            if loss >= BLAME and not _is_same(move, better[0]):
                reason = explained(rules, before, move, better)
                mistakes.append(Mistake(number, loss, better, reason))
        best = yield from portion(player.best(positions[number]), done, done)
        chances.append(best.chance)
    return Report(chances, mistakes)


def weighing(
    rules: ClearingRules, player: Player[T], start: Position, moves: Sequence[Move]
) -> Work[Weighed]:
    if not moves:
        return Weighed(0.0, [])
    position = start
    for move in moves:
        position = rules.after(position, move)
        if shows_unknown(rules.cards(position)):
            break
    best = yield from portion(player.best(start), 0, 0.5)
    kept = yield from portion(player.best(position), 0.5, 1)
    return (yield from portion(_compared(player, best, kept), 1, 1))


def _compared(player: Player[T], best: Way[T], kept: Way[T]) -> Work[Weighed]:
    better = list(best.moves)
    if best.is_guess or kept.is_guess or kept.chance >= best.chance:
        return Weighed(0.0, better)
    loss = best.chance - kept.chance
    if loss >= BLAME:
        checked = (yield from player.second_opinion(best)) - (
            yield from player.second_opinion(kept)
        )
        loss = max(min(loss, checked), 0.0)
    return Weighed(loss, better, dead_end=not kept.chance)


def _is_same(move: Move, other: Move) -> bool:
    """A pair can be made from either of its cards."""
    return {move.source, move.target} == {other.source, other.target}
