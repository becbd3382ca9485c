"""Whether the player could have known that a move would lose the game, or had bad luck.

This is hindsight: unlike the rest of the coach, it looks at the face-down cards.
"""

from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

from engine.advice.explaining import explaining
from engine.advice.hint import up_to_a_turn
from engine.advice.principles import Choice
from engine.advice.report import Mistake, Report
from engine.advice.review import reviewing
from engine.advice.sight import as_seen
from engine.cards import FACE_DOWN, HIDDEN, rank
from engine.coach.questions import checked_move
from engine.game import Game
from engine.messages import Verdict
from engine.moves import Move
from engine.shuffle import shuffled
from engine.solver.solve import solving
from engine.work import Work, portion

# Positions to search: for the better plan, for one layout of the hidden cards, and for them all.
PLAN_NODES, LAYOUT_NODES, SWAPS_NODES, SHUFFLES_NODES = 3000, 600, 2500, 8000
_SETTING_UP = 60  # What starting a search counts as, so that quick proofs are bounded too.


class Blame(NamedTuple):
    avoidable: bool
    card: str = ""  # For bad luck: a face-down card that, lying elsewhere, lets the move win.


def judging(game: Game, losing_move: int, winning_line: Sequence[Move]) -> Work[Blame | None]:
    """`winning_line` wins from before the move. None where neither answer can be backed."""
    at = checked_move(game, losing_move, first=1) - 1
    seen = as_seen(game.rules, game.positions)[at : at + 2]
    report = yield from portion(reviewing(game.entry.player(), seen, game.moves[at:][:1]), 0, 0.3)
    mistake = _worth_naming(report, 1)
    found = yield from portion(_blaming(game, at, mistake, winning_line), 0.3, 1)
    return Blame(avoidable=True) if isinstance(found, Mistake) else found


def blaming(
    game: Game, report: Report, number: int, line: Sequence[Move]
) -> Work[Mistake | Blame | None]:
    """The mistake, if the player could have known."""
    return _blaming(game, number - 1, _worth_naming(report, number), line)


def _worth_naming(report: Report, number: int) -> Mistake | None:
    """A slip is, if it lost the game and a principle warned of it."""
    telling = report.mistakes + [slip for slip in report.slips if slip.is_telling]
    return next((each for each in telling if each.move == number), None)


def _blaming(
    game: Game, at: int, mistake: Mistake | None, line: Sequence[Move]
) -> Work[Mistake | Blame | None]:
    rules, before, move = game.rules, Game(game.entry, game.positions[at]), game.moves[at]
    seen = as_seen(rules, game.positions[: at + 1])[-1]
    if mistake:
        # A poor move is not what lost the game if the better plan would have lost it too.
        checking = _Trials(PLAN_NODES, PLAN_NODES).verdict(before.branch(mistake.better))
        if (yield from portion(checking, 0, 0.3)) != "unwinnable":
            return mistake
    places = zip(b"".join(rules.cards(seen)), b"".join(rules.cards(before.position)), strict=True)
    hidden = [card for shown, card in places if shown == HIDDEN]
    if len(hidden) < 2:  # A lone face-down card is no secret.
        better, loss = up_to_a_turn(rules, seen, list(line)), mistake.loss if mistake else 0
        return (
            yield from explaining(
                game.entry.player(), at + 1, Choice(rules, seen, move), loss, better
            )
        )
    won = [b"".join(position) for position in before.branch(line).positions]
    hidden.sort(key=lambda card: sum(card in cards for cards in won))  # The first turned, first.
    return (yield from portion(_bad_luck(before, move, bytes(hidden)), 0.3, 1))


def _bad_luck(before: Game, move: Move, hidden: bytes) -> Work[Blame | None]:
    """It takes a win after the move, with the hidden cards in other places."""

    def moved(cards: bytes, others: bytes) -> Game:
        position = (pile.translate(bytes.maketrans(cards, others)) for pile in before.position)
        return Game(before.entry, tuple(position)).branch([move])

    trials = _Trials(LAYOUT_NODES, SWAPS_NODES)
    for i, j in sorted(combinations(range(len(hidden)), 2), key=lambda pair: 2 * pair[0] + pair[1]):
        swap = bytes((hidden[i], hidden[j]))
        if trials.are_over or rank(swap[0]) == rank(swap[1]):
            continue
        if (yield from portion(trials.verdict(moved(swap, swap[::-1])), 0, 0.5)) == "winnable":
            return Blame(False, before.rules.deck.name(swap[0] ^ FACE_DOWN))
    trials, seed = _Trials(3 * LAYOUT_NODES, SHUFFLES_NODES), 0
    while not trials.are_over:
        seed += 1
        game = moved(hidden, shuffled(hidden, seed))
        if (yield from portion(trials.verdict(game), 0.5, 1)) == "winnable":
            return Blame(avoidable=False)
    return None


class _Trials:
    """Searches that share a budget of positions."""

    def __init__(self, each: int, in_all: int) -> None:
        self._each, self._in_all, self._spent = each, in_all, 0

    @property
    def are_over(self) -> bool:
        return self._spent >= self._in_all

    def verdict(self, game: Game) -> Work[Verdict]:
        search, limit = solving(game.entry, game.position), self._spent + self._each
        try:
            while self._spent < limit:
                yield min(self._spent / self._in_all, 1)
                self._spent += next(search)
        except StopIteration as ended:
            self._spent += _SETTING_UP
            verdict: Verdict = ended.value.verdict
            return verdict
        return "unknown"
