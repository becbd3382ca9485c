"""The storage of someone who has played for years, made by the app's own code."""

from engine import Move
from engine.formats.links import Link
from engine.records.attempt import Win
from engine.records.packing import pack
from engine.registry import GAMES
from tools import pool
from ui.saves.housekeeping import tidy
from ui.saves.shelf import Shelf
from ui.saves.vault import Vault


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


def storage_after(games: int) -> dict[str, str]:
    storage, rules = _Storage(), GAMES["klondike-3"].rules
    shelf, rows = (
        Shelf(Vault(storage, print), _Storage(), lambda: 1),
        pool.read(pool.POOL, rules.id),
    )
    for n in range(games):
        row = rows[n % len(rows)]
        moves = [Move.parse(move) for move in row["moves"].split()]
        attempt = shelf.new(Link(rules.id, row["deal"]), "winnable")
        win = Win(len(moves), 300_000, 0, 0, finished=True) if n % 3 else None
        at = len(moves) if win else len(moves) // 2
        played = attempt._replace(line=pack(rules, moves[:at]), at=at, ms=300_000, moved=True)
        shelf.write(played._replace(win=win, updated=n))
        if n % 100 == 99:
            tidy(shelf, attempt.id)
    return storage.items
