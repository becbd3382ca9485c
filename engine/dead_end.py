"""The one rule for when a game is over: no line of moves gets anywhere.

Getting somewhere is winning, seeing a new card, or having fewer cards left to clear or send home.
So the rule looks at no hidden card, and stays silent wherever it cannot go through every line.
"""

from collections import deque
from collections.abc import Sequence

from engine.cards import FACE_DOWN, turned
from engine.piles import Position
from engine.rules import Rules
from engine.work import Work

MOST_POSITIONS = 8000


def finding_dead_end(rules: Rules, positions: Sequence[Position]) -> Work[bool]:
    """Whether the last of a game's positions is one."""
    start = positions[-1]
    if rules.won(start):
        return False
    away = rules.of_kind("foundation", "discard")
    emptying = [i for i, pile in enumerate(rules.piles) if pile.only_empties]
    seen = _seen(rules, positions) + bytes(range(FACE_DOWN, 256))

    def headway(position: Position) -> int:
        return sum(len(position[i]) for i in away) - sum(len(position[i]) for i in emptying)

    every, talon = range(len(rules.piles)), rules.of_kind("stock", "hand", "waste")
    if not away:  # Cards are played onto the waste, so a tap may free any of them.
        talon = tuple(every)
    so_far, met = headway(start), {rules.canonical(start)}
    waiting: deque[tuple[Position, Sequence[int]]] = deque([(start, every)])
    while waiting:
        position, sources = waiting.popleft()
        own = (move for source in sources for move in rules.moves_from(position, source))
        for move in rules.legal_moves(position) if sources is every else own:
            reached = rules.after(position, move)
            if headway(reached) > so_far or b"".join(rules.cards(reached)).translate(None, seen):
                return False
            if (form := rules.canonical(reached)) in met:
                continue
            met.add(form)
            if move.target:
                waiting.append((reached, every))
            else:  # Any move that leaves the stock alone could have come before the tap.
                waiting.appendleft((reached, talon))
        if len(met) > MOST_POSITIONS:
            return False
        yield len(met) / MOST_POSITIONS
    return True


def _seen(rules: Rules, positions: Sequence[Position]) -> bytes:
    """The cards that are face up and, if a stock has been gone through and turned back, its own."""
    position = positions[-1]
    seen = b"".join(rules.cards(position))
    for i, pile in enumerate(rules.piles):
        if pile.recycles and any(not earlier[i] for earlier in reversed(positions)):
            seen += turned(position[i])
    return seen
