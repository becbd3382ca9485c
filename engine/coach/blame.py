"""Whether a move that is proved to have lost the game was avoidable, or bad luck.

This is hindsight: unlike the rest of the coach, it looks at the face-down cards.
"""

from collections.abc import Sequence
from typing import NamedTuple

from engine.advice.report import BLAME
from engine.cards import FACE_DOWN, HIDDEN
from engine.coach.questions import advising, analysing, checked_move, weighed
from engine.coach.swaps import Trials, in_first_win, in_most_wins, wins_reshuffled
from engine.game import Game
from engine.moves import Move
from engine.work import Work, portion

PLAN_NODES = 20_000  # Positions searched to check the better plan.
KNOWN_STOCK_PLAN_NODES = 3000
# Where chances are low no move can lose `BLAME`, so losing this share of the chance is poor too.
POOR_SHARE = 0.5


class Blame(NamedTuple):
    avoidable: bool
    card: str = ""  # For bad luck: a face-down card that, lying elsewhere, lets the move win.


def judging(game: Game, losing_move: int, winning_line: Sequence[Move]) -> Work[Blame | None]:
    """`winning_line` wins from before the move. None where neither answer can be backed."""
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
    if advice.estimates_chances:
        if (yield from portion(_was_avoidable(before, move), 0, 0.3)):
            return Blame(avoidable=True)
    elif (yield from portion(analysing(before.branch([move])), 0, 0.3)).mistakes:
        return None  # Nothing says whether it was the mistake that lost the game.
    win = before.branch(winning_line)
    hidden.sort(key=lambda card: _turned_at(card, win))
    return (yield from portion(_bad_luck(before, move, hidden), 0.3, 1))


def _was_avoidable(before: Game, move: Move) -> Work[bool]:
    loss, better, dead_end = yield from weighed(before, 0, [move])
    if dead_end:
        return True
    least, nodes = BLAME, KNOWN_STOCK_PLAN_NODES
    if not before.entry.advice.stock_is_known:
        plan = yield from portion(advising(before), 1, 1)
        least, nodes = min(BLAME, POOR_SHARE * (plan.chance or 1)), PLAN_NODES
    if loss < least:
        return False
    # A poor move is not what lost the game if the better plan would have lost it too.
    verdict = yield from portion(Trials(nodes, nodes).verdict(before.branch(better)), 1, 1)
    return verdict != "unwinnable"


def _bad_luck(before: Game, move: Move, hidden: list[int]) -> Work[Blame | None]:
    name = before.rules.deck.name
    if before.entry.advice.stock_is_known:  # Few enough cards are hidden to try every swap.
        card = yield from in_most_wins(before, move, hidden)
        return Blame(False, name(card ^ FACE_DOWN) if card else "")
    if card := (yield from portion(in_first_win(before, move, hidden), 0, 0.6)):
        return Blame(False, name(card ^ FACE_DOWN))
    could_win = yield from portion(wins_reshuffled(before, move, hidden), 0.6, 1)
    return Blame(avoidable=False) if could_win else None


def _turned_at(card: int, line: Game) -> int:
    shown = (i for i, position in enumerate(line.positions) if card not in b"".join(position))
    return next(shown, len(line.positions))
