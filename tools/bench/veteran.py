"""The storage of someone who has played for years, made by the app's own code."""

import json
from collections.abc import Callable
from typing import NamedTuple

from engine import Move
from engine.formats.links import Link
from engine.records.attempt import Win
from engine.records.packing import pack
from engine.registry import GAMES
from tools import pool
from ui.saves.attempt_store import AttemptStore
from ui.saves.housekeeping import tidy
from ui.saves.safe_storage import SafeStorage


class _Storage:
    def __init__(self) -> None:
        self.items: dict[str, str] = {}

    def get(self, key: str) -> str | None:
        return self.items.get(key)

    def put(self, key: str, value: str) -> None:
        self.items[key] = value

    def remove(self, key: str) -> None:
        self.items.pop(key, None)

    def keys(self) -> list[str]:
        return list(self.items)

    def changed_keys(self) -> list[str]:
        return []  # Nobody else writes here.


class _Database:
    def __init__(self) -> None:
        self.rows: dict[str, object] = {}

    def recent(self) -> list[str]:
        return []

    def ask(self, request: str, done: Callable[[str | None], object], *, quiet: bool) -> None:
        self.rows |= {row["id"]: row for row in json.loads(request)["argument"]}
        done("")


class Profile(NamedTuple):
    storage: dict[str, str]
    archive: list[object]


def profile_after(games: int) -> Profile:
    storage, database, rules = _Storage(), _Database(), GAMES["klondike-3"].rules
    store = AttemptStore(SafeStorage(storage, print), database, lambda: 1)
    rows = pool.read(pool.POOL, rules.id)
    for n in range(games):
        row = rows[n % len(rows)]
        moves = [Move.parse(move) for move in row["moves"].split()]
        attempt = store.new(Link(rules.id, row["deal"]), "winnable")
        win = Win(len(moves), 300_000, 0, 0, finished=True) if n % 3 else None
        at = len(moves) if win else len(moves) // 2
        played = attempt._replace(line=pack(rules, moves[:at]), at=at, ms=300_000, moved=True)
        store.write(played._replace(win=win, updated=n))
        if n % 100 == 99:
            tidy(store, attempt.id)
    return Profile(storage.items, list(database.rows.values()))
