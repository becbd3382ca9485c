"""Deals with a win on record: in the pool, proved on this device, or won by a player."""

import os
from collections.abc import Callable
from typing import TYPE_CHECKING

from engine.links import Link
from engine.records.attempt import Attempt
from engine.records.dealt import GRADES, Fresh
from ui.coach.thinking import Answer, question
from ui.saves.dealt import read_dealt, write_dealt

if TYPE_CHECKING:
    from ui.app import App

RUNNING_LOW = 3
FRESH_KEPT = 6  # Of each grade.
BURST_SECONDS = 5


class Verified:
    def __init__(self, app: "App") -> None:
        self._app = app

    def _unplayed(self, game_id: str, grade: str) -> list[int]:
        dealt, grades = read_dealt(self._app.vault, game_id), GRADES if grade == "any" else (grade,)
        pool = self._app.page.pool(game_id)
        numbers = [n for g in grades for n in pool.get(g, ()) if n not in dealt.played]
        return numbers + [fresh.deal for fresh in dealt.fresh if fresh.grade in grades]

    def pick(self, game_id: str, grade: str) -> int | None:
        """An unplayed winnable deal, of this grade if there is one."""
        numbers = self._unplayed(game_id, grade) or self._unplayed(game_id, "any")
        # Importing `random` for this would slow every start.
        return numbers[int.from_bytes(os.urandom(4)) % len(numbers)] if numbers else None

    def vouched(self, attempt: Attempt) -> Attempt:
        """A new attempt, with all that is on record about its deal, which now counts as dealt."""
        start = attempt.link()._replace(daily=False)
        earlier = [a for a in self._app.shelf.all() if a.link()._replace(daily=False) == start]
        lines = [line for a in earlier for line in (a.proof, a.winning_line())]
        grade = next((a.grade for a in earlier if a.grade), "")
        dealt = read_dealt(self._app.vault, attempt.game)
        if in_pool := self._pool_grade(start):
            write_dealt(
                self._app.vault, attempt.game, dealt._replace(played=dealt.played | {start.deal})
            )
        elif fresh := next((f for f in dealt.fresh if f.deal == start.deal), None):
            write_dealt(
                self._app.vault,
                attempt.game,
                dealt._replace(fresh=[f for f in dealt.fresh if f != fresh]),
            )
            grade, lines = fresh.grade, [fresh.line]
        proof = next((line for line in lines if attempt.is_won_by(line)), "")
        return attempt._replace(
            kind="winnable" if attempt.kind == "random" and (in_pool or proof) else attempt.kind,
            grade=in_pool or grade * bool(proof),
            proof=proof,
            # What the coach showed in one attempt is still known in the next.
            coached=attempt.coached or any(a.coached for a in earlier),
        )

    def _pool_grade(self, start: Link) -> str:
        pool = self._app.page.pool(start.game_id)
        return next((grade for grade, numbers in pool.items() if start.deal in numbers), "")

    def proof(self, attempt: Attempt, done: Callable[[str], object]) -> None:
        """The packed line on record for an attempt's deal, or "". The caller replays it."""
        if (own := attempt.proof or attempt.winning_line()) or not self._pool_grade(attempt.link()):
            done(own)
            return

        def loaded(text: str | None) -> None:
            done((text or "").partition(f"\n{attempt.deal} ")[2].partition("\n")[0])

        self._app.page.fetch(f"pool/{attempt.game}.txt", loaded)

    def top_up(self, game_id: str, grade: str) -> None:
        """Have the worker prove a few more deals, if they are running low. Nothing waits for it."""
        if len(self._unplayed(game_id, grade)) >= RUNNING_LOW or self._app.thinking.busy:
            return

        def hear(_progress: float | None, answer: Answer | None) -> None:
            if answer:
                dealt = read_dealt(self._app.vault, game_id)
                fresh = dealt.fresh + [Fresh(*row) for row in answer["deals"]]
                kept = [f for g in GRADES for f in [f for f in fresh if f.grade == g][:FRESH_KEPT]]
                write_dealt(self._app.vault, game_id, dealt._replace(fresh=kept))

        self._app.page.ask_solver(question("prove", Link(game_id, 1)), BURST_SECONDS, hear)
