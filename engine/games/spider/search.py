"""Spider: narrow searches look for a win, and between them a complete one works on a proof."""

from collections.abc import Iterator
from math import isqrt

from engine.games.spider.columns import Heuristic, laid_out, solution
from engine.games.spider.complete import complete
from engine.games.spider.narrow import narrow
from engine.piles import Position
from engine.search.core import MOST_POSITIONS, Search, Solution, for_a_while
from engine.shuffle import splitmix64
from engine.tableau import TableauRules

_ROOM = MOST_POSITIONS // 2  # A Spider position takes twice the room of the others.
_TRIES, _FIRST_WIDTH, _WIDEST = 60, 60, 4000
# By rows left in the stock: the proof's positions for each unit of a try's width. With more rows,
# there is a proof only if the table is nearly stuck.
_PROOF_SHARES = {0: 20, 1: 10, 2: 1}
# Tuned on four suits. A card on a parent of another suit is worse than one on no parent at all.
_USUAL = Heuristic((7, 87, 29, 39), (59, 89, 71, 81), gap=-77, move=1, long_run=1, crowding=6)


def search(rules: TableauRules, position: Position) -> Search[Solution]:
    start, rows = laid_out(rules, position)
    proof, proved = complete(start, rows, _ROOM), None
    share = _PROOF_SHARES.get(len(rows), 0)
    for width, heuristic in _tries():
        if won := (yield from narrow(start, rows, heuristic, width, kept=isqrt(width // 10))):
            return solution(won)
        proved = proved or (yield from for_a_while(proof, 200 + share * width))
        if proved and proved.verdict != "unknown":
            return proved
    return proved or (yield from proof)


def _tries() -> Iterator[tuple[int, Heuristic]]:
    """Ever wider, each with its own heuristic: what is slow for one is often quick for another."""
    width, heuristic, chance = _FIRST_WIDTH, _USUAL, splitmix64(0)

    def varied(weight: int) -> int:
        return weight * (65 + next(chance) % 71) // 100

    for _ in range(_TRIES):
        yield width, heuristic
        width = min(width * 5 // 4 + 80, _WIDEST)
        heuristic = _USUAL._replace(
            on_face_up=tuple(map(varied, _USUAL.on_face_up)),
            on_face_down=tuple(map(varied, _USUAL.on_face_down)),
            gap=varied(_USUAL.gap),
        )
