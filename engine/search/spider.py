"""Spider: narrow searches look for a win, and between them a complete one works on a proof."""

from collections.abc import Iterator
from math import isqrt

from engine.games.spider import Spider
from engine.piles import Position
from engine.search.core import MOST_POSITIONS, Search, Solution, for_a_while, no_win
from engine.search.spider_complete import complete
from engine.search.spider_narrow import narrow
from engine.search.spider_table import PLAIN, Taste, laid_out, solution
from engine.shuffle import splitmix64

_ROOM = MOST_POSITIONS // 2  # A Spider position takes twice the room of the others.
_TRIES, _FIRST_WIDTH, _WIDEST = 60, 60, 4000
# By rows left in the stock: the proof's positions for each unit of a try's width. With more rows,
# there is a proof only if the table is nearly stuck.
_PROOF_SHARES = {0: 20, 1: 10, 2: 1}
# Tuned on four suits. A card on a parent of another suit is worse than one on no parent at all.
_USUAL = Taste((7, 87, 29, 39), (59, 89, 71, 81), gap=-77, move=1, long_run=1, crowding=6)


def search(rules: Spider, position: Position) -> Search[Solution]:
    start, rows = laid_out(rules, position)
    proof, proved = complete(start, rows, _ROOM), None
    share = _PROOF_SHARES.get(len(rows), 0)
    for width, taste in _tries():
        if won := (yield from narrow(start, rows, taste, width, kept=isqrt(width // 10))):
            return solution(won)
        proved = proved or (yield from for_a_while(proof, 200 + share * width))
        if proved and proved.verdict != "unknown":
            return proved
    return proved or (yield from proof)


def _tries() -> Iterator[tuple[int, Taste]]:
    """Ever wider, each with its own taste: what is slow for one is often quick for another."""
    width, taste, chance = _FIRST_WIDTH, _USUAL, splitmix64(0)

    def varied(weight: int) -> int:
        return weight * (65 + next(chance) % 71) // 100

    for _ in range(_TRIES):
        yield width, taste
        width = min(width * 5 // 4 + 80, _WIDEST)
        taste = _USUAL._replace(
            on_face_up=tuple(map(varied, _USUAL.on_face_up)),
            on_face_down=tuple(map(varied, _USUAL.on_face_down)),
            gap=varied(_USUAL.gap),
        )


def yardstick(rules: Spider, position: Position) -> Search[Solution]:
    """A plainer search, whose effort grades a deal. Changing it puts the pools out of date."""
    start, rows = laid_out(rules, position)
    for width in (60 << n for n in range(8)):
        if won := (yield from narrow(start, rows, PLAIN, width, kept=width // 3)):
            return solution(won)
        if width == 60 and (ended := (yield from complete(start, rows, 1000))).verdict != "unknown":
            return ended
    return no_win("unknown")
