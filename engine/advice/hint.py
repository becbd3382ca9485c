"""Hint's plan: the player's best way, kept out of loops, or else what still tidies the table."""

from collections.abc import Sequence
from heapq import heappop, heappush
from itertools import accumulate, takewhile
from typing import Any

from engine.advice.player import Player
from engine.advice.sight import is_turning
from engine.cards import HIDDEN
from engine.moves import Move
from engine.piles import Position
from engine.rules import Rules
from engine.search.core import unwound
from engine.search.model import model_of
from engine.work import Work, portion

MOST_VISITS, LOOK_BACK = 3, 24
TIDYING_POSITIONS = 400


def planning(
    player: Player[Any], seen: Sequence[Position], *, deep: bool = False
) -> Work[tuple[list[Move], float]]:
    """The moves, and the chance.

    A search with a budget may not find, one move on, the plan that it found before. So two
    positions can point at each other if the plan is lost in between, as when the page is reloaded.
    A plan that leads back therefore gives way to the rest of the earlier one that led here.
    """
    rules, here = player.rules, seen[-1]
    moves, chance = yield from portion(_afresh(player, here, deep=deep), 0, 0.9)
    hidden = _face_down(rules, here)
    past = list(takewhile(lambda old: _face_down(rules, old) == hidden, seen[-2:-100:-1]))
    visited = list(map(rules.canonical, past))

    def leads_back(line: list[Move]) -> bool:
        ends = zip(line, _along(rules, here, line)[1:], strict=True)
        return any(move.target and rules.canonical(end) in visited for move, end in ends)

    if not leads_back(moves):
        return moves, chance
    for earlier in past[:LOOK_BACK]:
        line, _ = yield from portion(_afresh(player, earlier, deep=deep), 0.9, 0.9)
        passed = _along(rules, earlier, line)[:-1]
        if here in passed and not leads_back(rest := line[passed.index(here) :]):
            return rest, chance
    # The player may have walked into a corner, and then the only way on is back.
    return moves if visited.count(rules.canonical(here)) < MOST_VISITS - 1 else [], chance


def _afresh(player: Player[Any], seen: Position, *, deep: bool) -> Work[tuple[list[Move], float]]:
    best = (yield from portion(player.ways(seen, deep=deep), 0, 0.8))[0]
    moves = (yield from portion(player.line(seen, best), 0.8, 0.9)) if best.chance else []
    moves = moves or (yield from portion(_tidying(player.rules, seen), 0.9, 1))
    return up_to_a_turn(player.rules, seen, moves), best.chance


def own_plan(player: Player[Any], seen: Position) -> Work[list[Move]]:
    """With no regard to loops, and nothing where no win is in view."""
    way = (yield from player.ways(seen))[0]
    if not way.chance or player.rules.won(seen):
        return []
    return up_to_a_turn(player.rules, seen, (yield from player.line(seen, way)))


def up_to_a_turn(rules: Rules, seen: Position, moves: list[Move]) -> list[Move]:
    for count, move in enumerate(moves, 1):
        if is_turning(rules, seen := rules.after(seen, move)):
            return moves[:count]
    return moves


def _tidying(rules: Rules, start: Position) -> Work[list[Move]]:
    """With no win in view, a player still expects to be shown the cards that can go."""
    model = model_of(rules)
    met, untidy, tap = {model.key(start)}, model.disorder(start), list[Move]()
    queue: list[tuple[int, int, Position, Any]] = [(0, 0, start, None)]
    for examined in range(TIDYING_POSITIONS):
        if not queue:
            break
        yield examined / TIDYING_POSITIONS
        length, _, position, path = heappop(queue)
        ends = [(rules.after(position, move), move) for move in model.moves(position)]
        for reached, move in sorted(ends, key=lambda end: model.disorder(end[0])):
            if move.target and model.disorder(reached) < untidy:
                return unwound((move, path))
            if is_turning(rules, reached):
                tap = tap or unwound((move, path))
            elif (key := model.key(reached)) not in met:
                met.add(key)
                heappush(queue, (length + bool(move.target), len(met), reached, (move, path)))
    return tap


def _along(rules: Rules, start: Position, moves: list[Move]) -> list[Position]:
    return list(accumulate(moves, rules.after, initial=start))


def _face_down(rules: Rules, position: Position) -> int:
    return b"".join(rules.cards(position)).count(HIDDEN)
