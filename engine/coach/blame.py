"""Whether a move that is proved to have lost the game was avoidable, or bad luck.

This is hindsight: unlike the rest of the coach, it looks at the face-down cards.
"""

from collections import Counter
from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

from engine.advice.report import BLAME
from engine.cards import FACE_DOWN, HIDDEN
from engine.coach.questions import checked_move, weighed
from engine.game import Game
from engine.messages import Verdict
from engine.moves import Move
from engine.work import Work, portion

# Positions searched: to check the better plan, and for each swap of two face-down cards.
PLAN_NODES, SWAP_NODES = 3000, 150


class Blame(NamedTuple):
    avoidable: bool
    card: str = ""  # For bad luck: a face-down card that, lying elsewhere, lets the move win.


def judging(game: Game, losing_move: int, winning_line: Sequence[Move]) -> Work[Blame | None]:
    """`winning_line` wins from before the move. None where cards are hidden and chances unknown."""
    at = checked_move(game, losing_move, first=1) - 1
    before, move, advice = Game(game.entry, game.positions[at]), game.moves[at], game.entry.advice
    seen = before.rules.cards(advice.sight(before.positions).position)
    hidden = [
        before.position[i][depth]
        for i, cards in enumerate(seen)
        for depth, card in enumerate(cards)
        if card == HIDDEN
    ]
    if len(hidden) < 2:  # A lone face-down card is no secret.
        return Blame(avoidable=True)
    if not advice.estimates_chances:
        return None
    loss, better, dead_end = yield from portion(weighed(game, at, [move]), 0, 0.3)
    if dead_end:
        return Blame(avoidable=True)
    # A poor move is not what lost the game if the better plan would have lost it too.
    if loss >= BLAME and (yield from _verdict(before.branch(better), 0.3)) != "unwinnable":
        return Blame(avoidable=True)
    win = before.branch(winning_line)
    hidden.sort(key=lambda card: _turned_at(card, win))
    return Blame(False, (yield from portion(_deciding_card(before, move, hidden), 0.3, 1)))


def _turned_at(card: int, line: Game) -> int:
    return sum(card in b"".join(position) for position in line.positions)


def _deciding_card(before: Game, move: Move, hidden: list[int]) -> Work[str]:
    """The card that lets the move win from the most other places; of equals, the first."""
    swaps, wins = list(combinations(hidden, 2)), Counter[int]()
    for i, (one, other) in enumerate(swaps):
        swap = bytes.maketrans(bytes((one, other)), bytes((other, one)))
        game = Game(before.entry, tuple(cards.translate(swap) for cards in before.position))
        if (yield from _verdict(game.branch([move]), i / len(swaps), SWAP_NODES)) == "winnable":
            wins.update((one, other))
    if not wins:
        return ""
    return before.rules.deck.name(max(hidden, key=wins.__getitem__) ^ FACE_DOWN)


def _verdict(game: Game, progress: float, nodes: int = PLAN_NODES) -> Work[Verdict]:
    search = game.entry.search(game.position)
    try:
        while nodes > 0:
            yield progress
            nodes -= next(search)
    except StopIteration as ended:
        verdict: Verdict = ended.value.verdict
        # Only the real rules may vouch for a win.
        if verdict != "winnable" or game.branch(ended.value.moves).won:
            return verdict
    return "unknown"
