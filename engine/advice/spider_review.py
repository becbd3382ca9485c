"""Spider's mistakes: the deals of the stock made while a clearly better plan was in sight."""

from collections.abc import Sequence
from itertools import accumulate, pairwise

from engine.advice.report import Mistake, Report
from engine.advice.sight import Sight
from engine.advice.spider_plan import Weights, look
from engine.cards import face_down_count, rank
from engine.errors import Reason, because
from engine.games.spider import Spider
from engine.moves import TAP_STOCK, Move
from engine.piles import Position
from engine.work import Work, portion

LONGEST_PLAN = 6  # Nobody is blamed for missing a longer one.
_FEW_MOVES = Weights(move_before_turn=3)


def review(rules: Spider, sight: Sight, moves: Sequence[Move]) -> Work[Report]:
    deals = [i for i, move in enumerate(moves) if move == TAP_STOCK]
    mistakes = []
    for done, i in enumerate(deals):
        position = sight.positions[i]
        looking = look(rules, _FEW_MOVES, position)
        outlook = yield from portion(looking, done / len(deals), (done + 1) / len(deals))
        for line in filter(None, outlook):
            if lesson := _lesson(rules, position, line.moves):
                mistakes.append(Mistake(i + 1, 0, *lesson))
                break
    return Report([], mistakes)


def _lesson(rules: Spider, start: Position, moves: list[Move]) -> tuple[list[Move], Reason] | None:
    """What a plan soon gains, and as few of its moves as show that."""
    openings = (moves[:n] for n in range(1, min(len(moves), LONGEST_PLAN) + 1))
    lessons = [(part, reason) for part in openings if (reason := _gain(rules, start, part))]
    return next((lesson for lesson in lessons if lesson[1].code == lessons[-1][1].code), None)


def _gain(rules: Spider, start: Position, moves: list[Move]) -> Reason | None:
    """The best thing that the moves do. None if that is nothing, or if it costs a link in suit."""
    name = rules.deck.name
    positions = list(accumulate(moves, rules.after, initial=start))
    end = positions[-1]
    for i in rules.foundations:
        if end[i] and not start[i]:
            return because("dealt-before-suit", card=name(end[i][0]))
    before, after = _links(rules, start), _links(rules, end)
    if len(after) < len(before):
        return None
    for i in rules.columns:
        hidden = face_down_count(start[i])
        if face_down_count(end[i]) < hidden:
            return because("dealt-before-turn", card=name(start[i][hidden]), column=i + 1)
    if len(after) == len(before):
        return None
    card = max(after.keys() - before.keys(), key=lambda card: (rank(card), card))
    joined, parent = name(card), name(after[card])
    for position in positions:
        for i in rules.columns:
            if start[i] and not position[i]:
                return because("dealt-before-gap", column=i + 1, card=joined, card_onto=parent)
    return because("dealt-before-join", card=joined, card_onto=parent)


def _links(rules: Spider, position: Position) -> dict[int, int]:
    """The cards that lie on the next higher of their suit, and what each lies on."""
    pairs = (pair for i in rules.columns for pair in pairwise(position[i]))
    return {card: below for below, card in pairs if rules.faces[below] == rules.faces[card] + 1}
