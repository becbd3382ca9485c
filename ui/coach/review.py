"""A replay with the coach's findings about it. They stay for as long as it is open."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Literal

from engine.cards import face_down_count
from engine.game import Game
from engine.moves import Move
from engine.records.attempt import Attempt
from engine.work import Work, portion
from ui.coach.findings import LossSearch
from ui.session.replay import Replay
from ui.table.marks import Pointing

if TYPE_CHECKING:
    from engine.coach import Blame, Mistake, Report

LOSING_MOVE = "losing-move"  # The kind of a mistake that only the proof found.


class Review(Replay):
    """A moment is a position that there is something to say about, by the moves before it."""

    def __init__(self, attempt: Attempt, game: Game, loss_search: LossSearch | None = None) -> None:
        self.loss_search = loss_search
        self.report: Report | None = None
        self.blame: Blame | None = None
        self.state: Literal["studying", "done", "failed"] = "studying"
        self.mistakes: dict[int, Mistake] = {}
        self.moment = (
            loss_search.last_winnable if loss_search else None
        )  # With none, the summary shows.
        super().__init__(attempt, game, len(game.moves) if self.moment is None else self.moment)

    @property
    def moments(self) -> list[int]:
        proved = self.loss_search.last_winnable if self.loss_search else None
        return sorted({*self.mistakes, *([] if proved is None else [proved])})

    @property
    def hides_cards(self) -> bool:
        """Whether the game has cards that a player cannot see."""
        rules = self.game.rules
        return any(map(face_down_count, rules.cards(rules.deal(1))))

    @property
    def mistake(self) -> "Mistake | None":
        return None if self.moment is None else self.mistakes.get(self.moment)

    @property
    def at_the_proof(self) -> bool:
        return bool(self.loss_search and self.moment == self.loss_search.last_winnable)

    def seek(self, at: int) -> None:
        super().seek(at)
        if self.at in self.moments:
            self.moment = self.at

    def turn(self, step: int) -> None:
        """To the next or the previous moment. The summary lies between the last and the first."""
        pages = [None, *self.moments]
        self.moment = pages[(pages.index(self.moment) + step) % len(pages)]
        if self.moment is not None:
            self.seek(self.moment)

    def pointing(self) -> Pointing | None:
        if self.at != self.moment:
            return None
        loss_search, played = self.loss_search, None if self.at_end else self.moves[self.at]
        # A win that rests on hidden cards teaches less than a plan that could have been seen.
        if self.mistake:
            better = self.mistake.better
            return Pointing(self.position, better[0], blamed=played, plan=tuple(better))
        if not (loss_search and loss_search.line):
            return None
        blamed = played if loss_search.losing_move else None
        plan = up_to_a_card(self.game, loss_search.line)
        return Pointing(self.position, plan[0], proved=True, blamed=blamed, plan=tuple(plan))

    def studying(self, analysing: Callable[[Game], Work["Report"]]) -> Work[bool]:
        from engine.coach import judging

        losing = self.loss_search.losing_move if self.loss_search else None
        if not self.report:
            self.report = yield from portion(analysing(self.game), 0, 0.5 if losing else 1)
            self.mistakes = {mistake.move - 1: mistake for mistake in self.report.mistakes}
            if self.mistakes and not self.loss_search and self.at_end and not self.playing:
                self.turn(1)
        if self.loss_search and losing:
            self.blame = yield from portion(
                judging(self.game, losing, self.loss_search.line), 0.5, 1
            )
        return True

    def kinds(self) -> tuple[str, ...]:
        """Of the mistakes, in order."""
        kinds = {at: mistake.reason.code for at, mistake in self.mistakes.items()}
        if (
            self.loss_search
            and self.loss_search.losing_move
            and self.blame
            and self.blame.avoidable
        ):
            kinds.setdefault(self.loss_search.losing_move - 1, LOSING_MOVE)
        return tuple(kinds[at] for at in sorted(kinds))


def up_to_a_card(game: Game, line: list[Move]) -> list[Move]:
    """The start of a line: past any draws, as far as the first card that it moves."""
    for i, move in enumerate(line):
        if move.target or game.rules.pile(move.source).deals:
            return line[: i + 1]
    return line[:1]
