"""What the worker runs: questions and answers in JSON, a slice of thinking at a time."""

import json
from random import SystemRandom
from time import monotonic
from typing import Any

from engine.game import Game
from engine.links import Link
from engine.records.packing import pack, unpack
from engine.shuffle import LAST_DEAL
from engine.solver.grade import POOL_NODES, grade
from engine.solver.review import Reviewer
from engine.solver.search import Run, Search, Solution, for_a_while
from engine.solver.solve import solving

SLICE_SECONDS = 0.02
FRESH_WANTED = 12


class Job:
    def __init__(self, question: dict[str, Any]) -> None:
        self.question = question
        self._kind = question["kind"]
        game = Link(question["game"], question["deal"], board=question["board"]).game()
        self._rules = rules = game.rules
        for move in unpack(rules, question["line"]):
            game.play(move)
        self._fresh: list[tuple[int, str, str]] = []
        self._run: Run[Any]
        if self._kind == "review":
            self._reviewer = Reviewer(game, unpack(rules, question["known"]))
            self._run = Run(self._reviewer.search())
        else:
            self._run = Run(
                solving(rules, game.position) if self._kind == "solve" else self._prove()
            )

    @property
    def ended(self) -> bool:
        return self._run.answer is not None

    def think(self) -> None:
        self._run.advance(SLICE_SECONDS)

    def answer(self) -> dict[str, Any]:
        """What is known so far. `final` says that thinking longer would add nothing."""
        if self._kind == "prove":
            return {"deals": self._fresh}
        if self._kind == "review":
            found: Any = self._reviewer.so_far()
        else:
            found = self._run.answer or Solution("unknown", [])
        return {**found._asdict(), "moves": pack(self._rules, found.moves), "final": self.ended}

    def _prove(self) -> Search[bool]:
        """Find winnable deals among random ones."""
        while len(self._fresh) < FRESH_WANTED:
            number = SystemRandom().randint(1, LAST_DEAL)
            game, before = Game.deal(self._rules.id, number), self._run.nodes
            search = solving(game.rules, game.position)
            found = yield from for_a_while(search, POOL_NODES[game.rules.family])
            if found and found.moves:
                level = grade(game, found._replace(nodes=self._run.nodes - before))
                self._fresh.append((number, level, pack(game.rules, found.moves)))
            yield 1
        return True


class Service:
    """One question at a time. Asked the same one again, it carries on from where it stopped."""

    def __init__(self) -> None:
        self._job: Job | None = None
        self._deadline = 0.0

    def ask(self, text: str, seconds: float) -> None:
        question = json.loads(text)
        if not self._job or self._job.question != question or question["kind"] == "prove":
            self._job = None  # Free the old search before the new one grows.
            self._job = Job(question)
        self._deadline = monotonic() + seconds

    def think(self) -> str | None:
        """One slice. The answer once there is one, or once the time is up."""
        job = self._job
        assert job
        job.think()
        if not job.ended and monotonic() < self._deadline:
            return None
        if job.ended:
            self._job = None
        return json.dumps(job.answer())
