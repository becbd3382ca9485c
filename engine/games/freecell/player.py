"""FreeCell's players. Nothing is hidden, so a chance would be 0 or 1. A game is judged instead by
how easy it is to win: the fewer cells that a win needs, the more ways there are to find one.
"""

from functools import cached_property
from typing import Any

from engine.advice.default import DefaultPlayer
from engine.advice.player import LOST, Effort, Player, Way
from engine.games.freecell.search import USUAL, search
from engine.piles import Position
from engine.search.shorten import shortened
from engine.work import Work, portion

# By the cells that a win needs: how often an ordinary player wins from there.
EASE = (0.97, 0.85, 0.57, 0.42, 0.35)
GLANCE, SECOND_LOOK = 400, 3000  # Positions, for each number of cells.
_BRIEF = (USUAL._replace(move=3), 1500), (USUAL._replace(move=2.2, column=8), 800)


class FreeCellPlayer(DefaultPlayer):
    effort = Effort(0, 10_000)

    def ways(self, seen: Position, *, deep: bool = False) -> Work[list[Way]]:
        """The shortest of a few wins, since a person has to follow it."""
        ways = yield from portion(super().ways(seen), 0, 0.5)
        lines = [list(ways[0].steps)]
        for heuristic, nodes in _BRIEF if ways[0].steps else ():
            searching = search(self.rules, seen, len(self.rules.cells), heuristic)
            lines.append(list((yield from portion(self.solved(searching, nodes), 0.5, 0.5)).steps))
        short = (shortened(self.rules, seen, line) for line in lines if line)
        return [ways[0]._replace(steps=min(short, key=len, default=[]))]

    @cached_property
    def judge(self) -> Player[Any]:
        return _Judge(self.rules, None, self._solver, self.principles)


class _Judge(DefaultPlayer):
    _needed = 2  # By the last position, which is the likeliest answer for the next.

    def ways(self, seen: Position, *, deep: bool = False) -> Work[list[Way]]:
        if (seen, 0, self.effort) not in self._known:
            self._known[seen, 0, self.effort] = [(yield from self._easiest(seen, GLANCE))]
        return self._known[seen, 0, self.effort]

    def second_opinion(self, way: Way) -> Work[float]:
        if not way.turning:
            return way.chance
        return max(way.chance, (yield from self._easiest(way.turning, SECOND_LOOK)).chance)

    def _easiest(self, seen: Position, nodes: int) -> Work[Way]:
        most, cells, best, failed = len(self.rules.cells), self._needed, None, -1
        while failed < cells <= most:
            way = yield from portion(self.solved(search(self.rules, seen, cells), nodes), 0, 0)
            if way.chance == 1:
                best, self._needed, cells = Way(EASE[cells], way.steps, seen), cells, cells - 1
            elif best:
                break
            else:
                failed, cells = cells, cells + 1
        # A win that is too hard to find with every cell is no easier than one that needs them all.
        return best or (Way(EASE[-1] / 2, (), seen) if way.is_guess else LOST)
