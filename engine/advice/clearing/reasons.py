"""Why a move was worse than a plan: the first of a few things that is true on the table."""

from collections.abc import Sequence
from itertools import accumulate, chain

from engine.cards import FACE_DOWN, KING, face_down_count, rank, shows_unknown
from engine.errors import Reason, because
from engine.games.clearing import ClearingRules
from engine.games.golf import UpOrDownRules
from engine.moves import TAP_STOCK, Move
from engine.piles import Position

FEW = 3  # A card with no more partners than this cannot spare one.


def explained(rules: ClearingRules, before: Position, move: Move, better: Sequence[Move]) -> Reason:
    """`better` does not start with `move`."""
    name = rules.deck.name
    line = list(accumulate(better, rules.after, initial=before))
    planned = [_taken(rules, position, step) for position, step in zip(line, better, strict=False)]
    if move == TAP_STOCK:
        at_once = planned[: better.index(move)] if move in better else planned
        # In Pyramid the tap passes over the hand's card, and a king is only taken on the way.
        hand = b"".join(before[i] for i in rules.of_kind("hand"))
        passed = max(at_once, key=lambda cards: (cards[0] in hand, len(cards)))
        return because("drew-too-soon", card=name(passed[0]))
    taken = _taken(rules, before, move)
    if reason := _spent_partner(rules, before, move, planned):
        return reason
    if rules.won(line[-1]):
        return because("missed-clearance")
    if isinstance(rules, UpOrDownRules):
        run = sum(map(len, planned))
        if _face_down(rules, line[-1]) < _face_down(rules, before):
            if _face_down(rules, rules.after(before, move)) == _face_down(rules, before):
                return because("turns-over", card=name(planned[-1][0]))
        elif run > 1 + _longest_run(rules, rules.after(before, move)):
            return because("shorter-run", card=name(planned[0][0]), count=run)
    # Of a pair, the card that the plan leaves alone, or else the one that it plays later.
    left = max(taken, key=[*chain(*planned), *taken].index)
    return because("played-too-soon", card=name(left))


def _taken(rules: ClearingRules, position: Position, move: Move) -> list[int]:
    if not move.target:
        return []
    paired = rules.removes_pairs and rules.pile(move.target).kind != "discard"
    piles = (move.source, move.target) if paired else (move.source,)
    return [position[rules.index[pile]][-1] for pile in piles]


def _spent_partner(
    rules: ClearingRules, before: Position, move: Move, planned: list[list[int]]
) -> Reason | None:
    """The move used up one of the last partners of a card that the plan provides for."""
    after, used = rules.after(before, move), [card for cards in planned for card in cards]
    spent = before[rules.index["d" if rules.removes_pairs else "w"]]
    in_play = [card for card in rules.deck.cards if card not in spent]
    found = []
    for card in _taken(rules, before, move):
        for i in rules.field:
            for needy in after[i]:
                if not rank(needy) or needy & FACE_DOWN or not _go_together(rules, card, needy):
                    continue
                follows = isinstance(rules, UpOrDownRules) and rules.is_free(after, i)
                provided = needy in used or rank(card) not in map(rank, used)
                count = sum(_go_together(rules, other, needy) for other in in_play)
                if provided and count <= FEW and not (follows and after[i][-1] == needy):
                    found.append((count, card, needy))
    if not found:
        return None
    count, card, needy = min(found)
    name = rules.deck.name
    return because("spent-partner", card=name(card), card_needy=name(needy), count=count)


def _go_together(rules: ClearingRules, one: int, other: int) -> bool:
    if isinstance(rules, UpOrDownRules):
        return rules.neighbours(one, other)
    return rank(one) + rank(other) == KING


def _face_down(rules: ClearingRules, position: Position) -> int:
    return sum(face_down_count(position[i]) for i in rules.field)


def _longest_run(rules: ClearingRules, position: Position) -> int:
    """A run that turns a card over may go on, so it counts as long enough to clear the field."""
    reached, length = {position}, 0
    while reached:
        if any(map(shows_unknown, reached)):
            return len(rules.deck.cards)
        # The cards under the waste's top make no difference.
        tops = ((*here[: rules.waste], here[rules.waste][-1:]) for here in reached)
        reached = {
            rules.after(p, move) for p in tops for move in rules.legal_moves(p) if move.target
        }
        length += bool(reached)
    return length
