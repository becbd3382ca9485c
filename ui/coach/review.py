"""A replay with the coach's findings about it. They stay for as long as it is open."""

from typing import TYPE_CHECKING, Literal

from engine.cards import face_down_count
from engine.game import Game
from engine.moves import Move
from engine.records.attempt import Attempt
from engine.work import Work, portion
from ui.coach.findings import Inquest
from ui.session.replay import Replay
from ui.table.marks import Pointing

if TYPE_CHECKING:
    from engine.coach import Blame, Mistake, Report

LOSING_MOVE = "losing-move"  # The kind of a mistake that only the proof found.


class Review(Replay):
    """A moment is a position that there is something to say about, by the moves before it."""

    def __init__(self, attempt: Attempt, game: Game, inquest: Inquest | None = None) -> None:
        self.inquest = inquest
        self.report: Report | None = None
        self.blame: Blame | None = None
        self.state: Literal["studying", "done", "failed"] = "studying"
        self.mistakes: dict[int, Mistake] = {}
        self.moment = inquest.last_winnable if inquest else None  # With none, the summary shows.
        super().__init__(attempt, game, len(game.moves) if self.moment is None else self.moment)

    @property
    def moments(self) -> list[int]:
        proved = self.inquest.last_winnable if self.inquest else None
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
        return bool(self.inquest and self.moment == self.inquest.last_winnable)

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
        inquest, played = self.inquest, None if self.at_end else self.moves[self.at]
        # A win that rests on hidden cards teaches less than a plan that could have been seen.
        if self.mistake:
            better = self.mistake.better
            return Pointing(self.position, better[0], blamed=played, plan=tuple(better))
        if not (inquest and inquest.line):
            return None
        blamed = played if inquest.losing_move else None
        plan = up_to_a_card(self.game, inquest.line)
        return Pointing(self.position, plan[0], proved=True, blamed=blamed, plan=tuple(plan))

    def studying(self) -> Work[bool]:
        from engine.coach import analysing, judging

        losing = self.inquest.losing_move if self.inquest else None
        if not self.report:
            self.report = yield from portion(analysing(self.game), 0, 0.5 if losing else 1)
            self.mistakes = {mistake.move - 1: mistake for mistake in self.report.mistakes}
            if self.mistakes and not self.inquest and self.at_end and not self.playing:
                self.turn(1)
        if self.inquest and losing:
            self.blame = yield from portion(judging(self.game, losing, self.inquest.line), 0.5, 1)
        return True

    def kinds(self) -> tuple[str, ...]:
        """Of the mistakes, in order."""
        kinds = {at: mistake.reason.code for at, mistake in self.mistakes.items()}
        if self.inquest and self.inquest.losing_move and self.blame and self.blame.avoidable:
            kinds.setdefault(self.inquest.losing_move - 1, LOSING_MOVE)
        return tuple(kinds[at] for at in sorted(kinds))


def up_to_a_card(game: Game, line: list[Move]) -> list[Move]:
    """The start of a line: past any draws, as far as the first card that it moves."""
    for i, move in enumerate(line):
        if move.target or game.rules.pile(move.source).deals:
            return line[: i + 1]
    return line[:1]
