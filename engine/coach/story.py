"""One story of a game, from the proof of where it was lost and the estimate of what was given up.

The page and the terminal both tell it.
"""

from collections.abc import Sequence
from typing import NamedTuple

from engine.advice.principles import rule_of
from engine.advice.report import BLAME, Mistake, Report
from engine.advice.review import least_mistake
from engine.advice.sight import as_seen
from engine.coach.blame import Blame, blaming
from engine.errors import Reason, because
from engine.game import Game
from engine.moves import Move
from engine.solver.review import Review, Reviewer, bounded
from engine.work import Work

Proof = Review
QUICK_PROOF = 8000  # Positions. Most games are settled within it.


class Figures(NamedTuple):
    """In per cent. The start and the changes add up to the end."""

    start: int
    luck: int  # Where nothing is hidden, it is how much easier good moves made the game.
    mistakes: int
    slips: int
    end: int


class Story(NamedTuple):
    verdict: list[Reason]  # One plain line, and perhaps one more.
    report: Report  # It agrees with the verdict.
    takeaway: list[Reason]
    first_lost: int | None

    def was_too_late(self, mistake: Mistake) -> bool:
        return self.first_lost is not None and mistake.move > self.first_lost

    def fall(self, mistake: Mistake) -> tuple[int, int]:
        """In per cent, before and after."""
        before = self.report.chart[mistake.move - 1]
        return round(100 * before), round(100 * max(before - mistake.loss, 0))

    def figures(self) -> Figures:
        report = self.report
        start, end = round(100 * report.chart[0]), round(100 * report.chart[-1])
        mistakes = sum(after - before for before, after in map(self.fall, report.mistakes))
        slips = -round(100 * sum(slip.loss for slip in report.slips))
        rest = end - start - mistakes - slips
        unblamed = min(rest, 0) if report.ease else 0  # With no luck, any other fall was a slip.
        return Figures(start, rest - unblamed, mistakes, slips + unblamed, end)


def proving(game: Game, known_win: Sequence[Move] = (), nodes: int = QUICK_PROOF) -> Work[Proof]:
    reviewer, spent = Reviewer(game, game.moves if game.won else known_win), 0
    for examined in reviewer.search():
        if (spent := spent + examined) >= nodes:
            break
        yield spent / nodes
    return reviewer.so_far()


def joined(
    game: Game,
    proof: Proof,
    last_winnable: int | None = None,
    line: Sequence[Move] = (),
    first_lost: int | None = None,
) -> Proof:
    """With what has been proved elsewhere."""
    last, wins = len(game.moves), ((proof.last_winnable, proof.moves), (last_winnable, list(line)))
    won, moves = max(
        ((at, moves) for at, moves in wins if at is not None),
        key=lambda win: win[0],
        default=(-1, []),
    )
    lost = min(at for at in (proof.first_lost, first_lost, last + 1) if at is not None)
    return bounded(won, moves, lost, last)


def first_sights(game: Game) -> list[list[str]]:
    """For each move, the cards that it showed for the first time."""
    rules, found = game.rules, []
    for seen, after, move in zip(
        as_seen(rules, game.positions), game.positions[1:], game.moves, strict=False
    ):
        pairs = zip(
            *(b"".join(rules.cards(each)) for each in (rules.after(seen, move), after)), strict=True
        )
        found.append([rules.deck.name(card) for blank, card in pairs if not blank])
    return found


def opening(game: Game, proof: Proof) -> list[Reason]:
    """As much of the verdict as the proof alone can give."""
    won, lost = proof.last_winnable, proof.first_lost
    if proof.outcome == "still-winnable":
        return [because("you-won") if game.won else because("can-be-won")]
    if proof.outcome == "never-winnable":
        return [because("never-winnable")]
    if proof.losing_move:
        return [because("lost-at", number=lost)]
    if lost is None:
        until = [] if won is None else [because("winnable-until", number=won + 1)]
        return [because("could-not-tell"), *until]
    where = (
        because("lost-by", number=lost)
        if won is None
        else because("lost-between", first=won + 1, last=lost)
    )
    return [because("could-not-tell-where"), where]


def telling(game: Game, proof: Proof, report: Report) -> Work[Story]:
    verdict, lost, losing = opening(game, proof), proof.first_lost, None
    if report.obstacle:
        verdict, lost = [because("never-winnable"), report.obstacle], 0
    elif number := proof.losing_move:
        blame = yield from blaming(game, report, number, proof.moves)
        verdict, losing = _judged(number, blame), blame if isinstance(blame, Mistake) else None
        report = _naming(report, number, losing)
    if lost is not None:
        report = _ending_at(report._replace(left=0), lost)
    elif proof.outcome == "still-winnable" and not game.won:
        report = report._replace(left=max(report.left, BLAME))
    takeaway = [] if game.won and not report.mistakes else [_takeaway(report, losing)]
    if report.find and (lost is None or report.find.move < lost):
        takeaway.append(because("good-find", number=report.find.move))
    return Story(verdict, report, takeaway, lost)


def _judged(number: int, blame: Mistake | Blame | None) -> list[Reason]:
    if isinstance(blame, Mistake):
        return [because("could-have-known", number=number)]
    if not blame:
        return [because("lost-at", number=number), because("luck-unclear")]
    why = because("unlucky-card", card=blame.card) if blame.card else because("unlucky-cards")
    return [because("bad-luck", number=number), why]


def _naming(report: Report, number: int, losing: Mistake | None) -> Report:
    """The move that lost the game is a mistake or bad luck, and never both."""
    own = [each for each in report.losses if each.move == number]
    mistakes, slips = (
        [m for m in each if m not in own] for each in (report.mistakes, report.slips)
    )
    if not losing:
        return report._replace(mistakes=mistakes, slips=slips + own)
    named = losing._replace(loss=own[0].loss if own else 0)
    return report._replace(mistakes=sorted([*mistakes, named]), slips=slips)


def _ending_at(report: Report, lost: int) -> Report:
    """Where nothing is hidden, a game that is proved lost has no ease left to give up."""
    if not report.ease:
        return report
    ease = report.ease[:lost] + [0.0] * (len(report.ease) - lost)
    mistakes = [
        m._replace(loss=ease[lost - 1]) if m.move == lost else m
        for m in report.mistakes
        if m.move <= lost
    ]
    return report._replace(
        ease=ease, mistakes=mistakes, slips=[m for m in report.slips if m.move < lost]
    )


def _takeaway(report: Report, losing: Mistake | None) -> Reason:
    if report.obstacle:
        return because("look-for-blocks")
    if losing and losing.principle:
        return because("remember", rule=rule_of(losing.principle))
    named = {each.principle for each in report.mistakes}
    costly = report.given_up >= least_mistake(max(report.chart))
    for principle, cost in report.costs().items():
        if principle in named or (principle == "play-on" and cost >= BLAME):
            return because("remember", rule=rule_of(principle))
        if costly and cost >= BLAME and not any(named):
            count = sum(slip.principle == principle for slip in report.slips)
            return because("remember-slips", count=count, rule=rule_of(principle))
    if worst := losing or max(report.mistakes, key=lambda each: each.loss, default=None):
        return because("look-again", number=worst.move)
    return because("slips-added-up") if costly else because("played-well")
