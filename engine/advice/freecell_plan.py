"""Hint's plan in FreeCell. Nothing is hidden, so the solver's search is fair play."""

from collections.abc import Collection

from engine.games.freecell import FreeCell
from engine.moves import Move
from engine.piles import Position
from engine.search.core import SLICE, Run
from engine.search.freecell import search
from engine.work import Work

POSITIONS = 10_000  # Counted, not timed, so that every device gives the same hint.


def plan(rules: FreeCell, position: Position, avoid: Collection[Position]) -> Work[list[Move]]:
    """A win, or no moves if none is found."""
    run = Run(search(rules, position, avoid=avoid))
    while run.nodes < POSITIONS:
        yield run.nodes / POSITIONS
        if solution := run.advance(nodes=SLICE):
            return solution.moves
    return []
