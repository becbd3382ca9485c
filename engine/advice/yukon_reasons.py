"""Why another plan was better, in Yukon. Each reason is a fact that is checked on the table."""

from engine.advice.spoiling import name, plays, spoilt
from engine.errors import Reason, because
from engine.games.yukon import Yukon
from engine.moves import Move
from engine.piles import Position


def explained(rules: Yukon, position: Position, move: Move, better: list[Move]) -> Reason:
    """The most telling reason: what the move spoilt, or else what the better plan gains."""
    [played], plan = plays(rules, position, [move]), list(plays(rules, position, better))
    last = plan[-1]
    if reason := next(spoilt(played, plan), None):
        return reason
    if not last.covered:
        return because("wins-outright")
    if 0 < played.covered < last.covered:
        return because("turns-deeper", card=name(last.card), count=last.covered)
    if played.card == last.card:
        if last.onto and last.onto != played.onto:
            return because("other-place", card=name(last.card), card_parent=name(last.onto))
        if played.covered and plan[0].card != played.card:
            return because("turned-too-soon", card=name(last.card), card_first=name(plan[0].card))
    return because("turns-over", card=name(last.card))
