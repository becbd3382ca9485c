"""Deals with a win on record: in the pool, proved on this device, or won by a player."""

import json
from collections.abc import Callable
from os import urandom

from engine.formats.links import Link
from engine.messages import Answer, FoundDeals, Question
from engine.records.attempt import Attempt
from engine.records.dealt import GRADES, Fresh
from ui.kit.page import Page
from ui.saves.attempt_store import AttemptStore
from ui.saves.dealt import read_dealt, write_dealt
from ui.saves.safe_storage import SafeStorage
from ui.session.worker import Worker

RUNNING_LOW = 3
FRESH_KEPT = 6  # Of each grade.
BURST_SECONDS = 5


class WinnableDeals:
    def __init__(
        self, page: Page, storage: SafeStorage, store: AttemptStore, worker: Worker
    ) -> None:
        self._page, self._storage, self._store, self._worker = page, storage, store, worker
        self._pools: dict[str, dict[str, list[int]] | None] = {}

    def load_pool(self, game_id: str, done: Callable[[], object]) -> None:
        """`done` is called at once if it is here. One that fails to come counts as empty."""

        def loaded(text: str | None) -> None:
            if text:
                self._pools[game_id] = json.loads(text)
            done()

        if self._pool(game_id) is None:
            self._page.fetch(f"pool/{game_id}.json", loaded)
        else:
            done()

    def pick(self, game_id: str, grade: str) -> int | None:
        """An unplayed winnable deal, of this grade if there is one."""
        numbers = self._unplayed(game_id, grade) or self._unplayed(game_id, "any")
        # Importing `random` for this would slow every start.
        return numbers[int.from_bytes(urandom(4)) % len(numbers)] if numbers else None

    def with_known_facts(self, attempt: Attempt) -> Attempt:
        """A new attempt, with all that is on record about its deal, which now counts as dealt."""
        earlier = [a for a in self._store.all() if a.deal == attempt.deal and a.same_deal(attempt)]
        lines = [line for a in earlier for line in (a.proof, a.winning_line())]
        grade = next((a.grade for a in earlier if a.grade), "")
        dealt = read_dealt(self._storage, attempt.game)
        if fresh := next((f for f in dealt.fresh if f.deal == attempt.deal), None):
            others = [f for f in dealt.fresh if f != fresh]
            write_dealt(self._storage, attempt.game, dealt._replace(fresh=others))
            grade, lines = fresh.grade, [fresh.line]
        proof = next((line for line in lines if attempt.played_through(line)), "")
        attempt = attempt._replace(
            kind="winnable" if attempt.kind == "random" and proof else attempt.kind,
            grade=grade if proof else "",
            proof=proof,
            unwinnable=not proof and any(a.unwinnable for a in earlier),
            # What the coach showed in one attempt is still known in the next.
            coached=attempt.coached or any(a.coached for a in earlier),
        )
        hints = ["earlier-hints"] if any(a.hints or a.proved for a in earlier) else []
        helped = attempt.helped(*hints, *(kind for a in earlier for kind in a.help))
        return self.with_pool_grade(helped)

    def with_pool_grade(self, attempt: Attempt) -> Attempt:
        grade = self._pool_grade(attempt.link())
        if not grade:
            return attempt
        dealt = read_dealt(self._storage, attempt.game)
        if attempt.deal not in dealt.played:
            played = dealt.played | {attempt.deal}
            write_dealt(self._storage, attempt.game, dealt._replace(played=played))
        kind = "winnable" if attempt.kind == "random" else attempt.kind
        return attempt._replace(kind=kind, grade=grade)

    def recall_win(self, attempt: Attempt, done: Callable[[str], object]) -> None:
        """The packed line on record for an attempt's deal, or "". The caller replays it."""

        def look_up() -> None:
            if self._pool_grade(attempt.link()):
                self._page.fetch(f"pool/{attempt.game}.txt", loaded)
            else:
                done("")

        def loaded(text: str | None) -> None:
            done((text or "").partition(f"\n{attempt.deal} ")[2].partition("\n")[0])

        if own := attempt.proof or attempt.winning_line():
            done(own)
        else:
            self.load_pool(attempt.game, look_up)

    def top_up(self, game_id: str, grade: str) -> None:
        """Have the worker prove a few more deals, if they are running low. Nothing waits for it."""

        def keep(answer: Answer | None) -> None:
            if isinstance(answer, FoundDeals):
                dealt = read_dealt(self._storage, game_id)
                fresh = dealt.fresh + [Fresh(*row) for row in answer.deals]
                kept = [f for g in GRADES for f in [f for f in fresh if f.grade == g][:FRESH_KEPT]]
                write_dealt(self._storage, game_id, dealt._replace(fresh=kept))

        if len(self._unplayed(game_id, grade)) < RUNNING_LOW:
            self._worker.ask(Question("find-deals", game_id), BURST_SECONDS, keep)

    def _pool(self, game_id: str) -> dict[str, list[int]] | None:
        return self._pools.get(game_id) or self._page.pool(game_id)

    def _unplayed(self, game_id: str, grade: str) -> list[int]:
        dealt, grades = read_dealt(self._storage, game_id), GRADES if grade == "any" else (grade,)
        pool = self._pool(game_id) or {}
        numbers = [n for g in grades for n in pool.get(g, ()) if n not in dealt.played]
        return numbers + [fresh.deal for fresh in dealt.fresh if fresh.grade in grades]

    def _pool_grade(self, start: Link) -> str:
        pool = self._pool(start.game_id) or {}
        return next((grade for grade, numbers in pool.items() if start.deal in numbers), "")
