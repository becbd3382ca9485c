"""The panel of a game review: the chart, what the coach says of one moment, and the ways on."""

from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

from ui.coach.coach import Coach
from ui.coach.findings import LossSearch
from ui.coach.review import Review, up_to_a_card
from ui.kit.markup import Child, Node, button, el, icon_button
from ui.screens.notes import meter
from ui.screens.review_exits import ReviewExits
from ui.screens.viewer import Viewer
from ui.words import cards, names
from ui.words.catalogue import Coaching, Reviewing
from ui.words.language import sentences, space_after

if TYPE_CHECKING:
    from engine.coach import Mistake
    from ui.screens.chance_chart import Chart


class ReviewPanel:
    def __init__(self, review: Review, coach: Coach, viewer: Viewer, exits: ReviewExits) -> None:
        self._review, self._coach, self._viewer, self._exits = review, coach, viewer, exits
        self._chart: Chart | None = None
        if review.report and review.report.chances:
            # It is downloaded with the code that made the report.
            from ui.screens import chance_chart

            self._chart = chance_chart.Chart(review, review.report)

    def view(self) -> Node:
        review = self._review
        heading, *rest = self._summary() if review.moment is None else self._moment()
        body = cards.pictured(space_after(heading) + sentences(*rest))
        words = el("p", "said", el("b", "", heading), *body)
        return el(
            "div",
            "note panel review",
            # Only the words are read out as they change. The slider speaks for itself.
            el("div", "graph", *self._graph(), aria_live="off"),
            words,
            el("div", "actions", *self._buttons()),
            tabindex="0",
            role="group",
            aria_label=Reviewing.TITLE,
        )

    def _graph(self) -> Iterator[Child]:
        review, chart = self._review, self._chart
        if not chart:
            yield el("div", "scrubber", self._viewer.slider(review))
            if review.state == "studying":
                yield el("p", "readout", Reviewing.STUDYING, meter(self._coach.analyses.progress))
            return
        readout = chart.readout()
        yield chart.drawn(self._viewer.slider(review, readout))
        key = el("span", "luck", Reviewing.LUCK), el("span", "mistake", Reviewing.MISTAKE_KEY)
        yield el("p", "readout", el("span", "", *cards.pictured(readout)), el("small", "", *key))
        yield chart.in_words()

    # What it says: a heading, then sentences.

    def _summary(self) -> Iterator[str]:
        review, chart = self._review, self._chart
        count = len(review.mistakes)
        if review.state == "failed":
            yield from (Reviewing.TITLE, Coaching.FAILED)
        elif not review.report:
            yield Reviewing.TITLE
        elif count:
            yield Reviewing.MISTAKES.format(count)
        elif review.hides_cards:
            yield Reviewing.NO_MISTAKE
        else:
            yield from (
                Reviewing.TITLE,
                Reviewing.ALL_IN_VIEW_WON if review.game.won else Reviewing.ALL_IN_VIEW,
            )
        if chart:
            yield Reviewing.BEGAN.format(chance=names.estimate(chart.chances[0]))
            luck, cost = chart.luck, chart.cost
            if luck:
                form = Reviewing.LUCK_GAVE if luck > 0 else Reviewing.LUCK_TOOK
                yield form.format(points=abs(luck))
            if count:
                yield Reviewing.COST.format(points=cost)
        if review.loss_search and review.loss_search.last_winnable is None:
            lost = review.loss_search.first_lost
            yield Coaching.NO_PROOF if lost is None else Coaching.LOST_BY.format(number=lost)

    def _moment(self) -> Iterator[str]:
        review, mistake = self._review, self._review.mistake
        if review.loss_search and review.at_the_proof:
            yield from self._proof(review.loss_search)
        elif mistake:
            place = sorted(review.mistakes).index(mistake.move - 1) + 1
            yield Reviewing.NTH.format(place=place, count=len(review.mistakes), number=mistake.move)
            form = Reviewing.GAVE_UP if mistake.loss else Reviewing.PLAYED
            yield form.format(move=self._played(mistake.move), points=names.points(mistake.loss))
        if mistake:
            yield from self._lesson(mistake)

    def _lesson(self, mistake: "Mistake") -> Iterator[str]:
        game = self._review.game
        yield cards.reason_signs(mistake.reason)
        before = game.positions[mistake.move - 1]
        yield cards.with_plan(Reviewing.BETTER, game.rules, before, mistake.better)
        if mistake.unseen_stock:
            yield Reviewing.UNSEEN

    def _proof(self, loss_search: LossSearch) -> Iterator[str]:
        review, game, at = self._review, self._review.game, loss_search.last_winnable or 0
        if loss_search.losing_move:
            yield Coaching.LOST_AT.format(number=loss_search.losing_move)
            yield Coaching.PROVED_LOSING.format(move=self._played(loss_search.losing_move))
            yield self._verdict()
            if not review.mistake:
                plan = up_to_a_card(game, loss_search.line)
                yield cards.with_plan(Coaching.WOULD_HAVE_WON, game.rules, game.positions[at], plan)
        elif at == len(review.moves):
            yield Coaching.WAS_NOT_LOST
        elif loss_search.first_lost is None:
            yield Coaching.LAST_WINNABLE.format(at)
            yield Coaching.NO_PROOF
        else:
            yield Coaching.LOST_BETWEEN.format(first=at + 1, last=loss_search.first_lost)
            yield Coaching.NOT_WHICH

    def _verdict(self) -> str:
        review, blame = self._review, self._review.blame
        if review.state == "studying":
            return Reviewing.JUDGING
        if not blame:
            return Reviewing.NO_VERDICT
        if blame.avoidable:
            return Reviewing.AVOIDABLE if review.hides_cards else Reviewing.AVOIDABLE_IN_VIEW
        return (
            Reviewing.UNLUCKY_CARD.format(card=cards.sign(blame.card))
            if blame.card
            else Reviewing.UNLUCKY
        )

    def _played(self, number: int) -> str:
        review = self._review
        before, move = review.game.positions[number - 1], review.moves[number - 1]
        return cards.move_signs(review.game.rules, before, move)

    def _buttons(self) -> Iterator[Child]:
        review, loss_search, exits = self._review, self._review.loss_search, self._exits
        if review.moments:
            yield icon_button("back", Reviewing.PREVIOUS, partial(self._turn, -1))
        if review.moment is not None and review.at_the_proof:
            here = review.at == review.moment
            label = Coaching.REWIND if here else Coaching.REWIND_TO.format(number=review.moment + 1)
            yield button(label, partial(exits.rewind, review), "small")
        if review.mistake:
            yield button(Reviewing.TRY_AGAIN, partial(exits.try_again, review), "small primary")
        elif not (loss_search or review.game.won) and review.moves:
            yield button(
                Coaching.WHERE, partial(self._coach.prover.ask_where_lost, review), "small"
            )
        if loss_search and loss_search.can_go_on and not review.mistake:
            yield button(
                Coaching.LONGER,
                partial(self._coach.prover.think_longer, loss_search.request),
                "small",
            )
        if review.moments:
            yield icon_button("next", Reviewing.NEXT, partial(self._turn, 1))

    def _turn(self, step: int) -> None:
        self._viewer.pause()
        self._review.turn(step)
