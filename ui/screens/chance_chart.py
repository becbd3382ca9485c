"""The estimated chance of winning through a game, with luck and mistakes told apart."""

from collections.abc import Iterator
from itertools import pairwise
from typing import TYPE_CHECKING, NamedTuple

from engine.cards import FACE_DOWN
from engine.entry import Entry
from engine.piles import Position, changed
from ui.coach.review import Review
from ui.kit.markup import Node, el
from ui.words import cards, names
from ui.words.catalogue import Reviewing
from ui.words.language import sentences
from ui.words.spoken import Card

if TYPE_CHECKING:
    from engine.coach import Report

NOTABLE = 0.05  # A smaller turn of luck is not put into words.


class Step(NamedTuple):
    """What one move did to the chance."""

    number: int
    luck: float  # From the card that it turned over.
    turned: str
    loss: float  # From the choice.


def heights(report: "Report") -> list[float]:
    """A mistake's loss comes from a deeper look, which may show that the chance had been higher."""
    chances = report.chances.copy()
    for mistake in report.mistakes if chances else ():
        at, plain = mistake.move - 1, report.chances[mistake.move - 1]
        while at >= 0 and report.chances[at] == plain:
            chances[at], at = max(chances[at], mistake.loss), at - 1
    return chances


def steps(review: Review, chances: list[float]) -> list[Step]:
    rules, positions, found = review.game.rules, review.game.positions, []
    for number, (before, after) in enumerate(pairwise(positions), 1):
        turned = _turned(review.game.entry, before, after)
        loss = mistake.loss if (mistake := review.mistakes.get(number - 1)) else 0
        # A choice can give up no more than there was.
        luck = chances[number] - max(chances[number - 1] - loss, 0) if turned else 0
        signs = Card.LIST.join(cards.card_sign(rules, card) for card in turned)
        found.append(Step(number, luck, signs, loss))
    return found


def totals(began: float, every: list[Step]) -> tuple[int, int]:
    """The points of luck, and of mistakes. Estimates drift, but these must add up to a chance."""
    cost = names.points(sum(step.loss for step in every))
    luck, left = names.points(sum(step.luck for step in every)), names.points(began) - cost
    return max(-left, min(luck, 100 - left)), cost


def _turned(entry: Entry, before: Position, after: Position) -> list[int]:
    """The cards that a move showed for the first time."""
    piles, known = entry.rules.piles, entry.advice.knows_stock(before)
    touched = list(changed(before, after, len(piles)))
    shown = b"".join(after[i] for i in touched)
    unseen = b"".join(before[i] for i in touched if not (known and piles[i].kind == "stock"))
    return [card ^ FACE_DOWN for card in unseen if card & FACE_DOWN and card ^ FACE_DOWN in shown]


def step_words(step: Step) -> str:
    said = [Reviewing.A_MISTAKE] if step.loss else []
    if abs(step.luck) >= NOTABLE:
        form = Reviewing.GOOD_LUCK if step.luck > 0 else Reviewing.BAD_LUCK
        said.append(form.format(card=step.turned))
    return sentences(*said)


class Chart:
    def __init__(self, review: Review, report: "Report") -> None:
        self._review, self.chances = review, heights(report)
        self._steps = steps(review, self.chances)
        self.luck, self.cost = totals(self.chances[0], self._steps)

    def readout(self) -> str:
        """The chart at the place that the table shows."""
        review, chances, every = self._review, self.chances, self._steps
        chance = names.estimate(chances[review.at])
        if not review.at:
            return Reviewing.AT_THE_DEAL.format(chance=chance)
        words = Reviewing.AFTER_MOVE.format(number=review.at, chance=chance)
        return sentences(words, step_words(every[review.at - 1]))

    def drawn(self, slider: Node) -> Node:
        review, chances, every = self._review, self.chances, self._steps
        last = max(len(chances) - 1, 1)

        def point(at: int) -> str:
            return f"{100 * at / last:.2f} {100 - 100 * chances[at]:.1f}"

        def strokes(kind: str, numbers: Iterator[int]) -> Node:
            return el(
                "path", kind, d="".join(f"M{point(n - 1)}L{point(n)}" for n in numbers) or "M0 0"
            )

        line = " ".join(map(point, range(len(chances))))
        drawing = el(
            "svg",
            "",
            el("polygon", points=f"0 100 {line} 100 100"),
            strokes("plain", (s.number for s in every if not (s.turned or s.loss))),
            strokes("luck", (s.number for s in every if s.turned and not s.loss)),
            strokes("mistake", (s.number for s in every if s.loss)),
            viewBox="0 0 100 100",
            preserveAspectRatio="none",
        )
        flags = (
            el(
                "b",
                "",
                "✕",
                style=f"left:{100 * at / last:.1f}%;top:{100 - 100 * chances[at]:.0f}%",
            )
            for at in review.mistakes
        )
        cursor = el("i", style=f"left:{100 * review.at / last:.1f}%")
        plot = el("div", "plot", drawing, cursor, *flags, aria_hidden="true")
        return el("div", "chances", plot, slider)

    def in_words(self) -> Node:
        """The chart for those who cannot see it."""
        chances = self.chances
        lines = [Reviewing.AT_THE_DEAL.format(chance=names.estimate(chances[0]))]
        for step in self._steps:
            if words := step_words(step):
                chance = names.estimate(chances[step.number])
                lines.append(
                    sentences(Reviewing.AFTER_MOVE.format(number=step.number, chance=chance), words)
                )
        items = (el("li", "", *cards.pictured(line)) for line in lines)
        return el("ol", "unseen", *items, aria_label=Reviewing.CHART)
