"""All that one mode of one game needs. Beyond its rules and its name, each part has a default."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, NamedTuple

from engine.advice.building import BuildingAdvice
from engine.advice.general import Advice
from engine.games.building import BuildingRules
from engine.piles import Position
from engine.rules import Rules

if TYPE_CHECKING:
    from engine.search.core import Search, Solution

Searcher = Callable[[Any, Position], "Search[Solution]"]


class Family(NamedTuple):
    """A game, whatever its mode. `name` is that of its help file and its settings."""

    name: str
    title: str
    summary: str
    has_board_text: bool = False
    shades_blocked: bool = False  # It is hard to see where the cards that can be lifted begin.
    has_standard_notation: bool = False
    # Deals that the public has worked through, and those among them that cannot be won.
    settled_deals: range = range(0)
    impossible_deals: tuple[int, ...] = ()


class Grading(NamedTuple):
    """How winnable deals are found, and told apart by effort: the positions that a search takes."""

    nodes: int = 2000  # A deal that takes more than this is passed over.
    limits: tuple[int, int] = (150, 600)  # The most effort that is still easy, and still medium.
    pool_size: int = 500
    if_simple_fails: int = 1  # The effort counts this many times over if simple play loses.
    handicapped: Searcher | None = None  # Its effort counts, where the usual search is too quick.


class Entry:
    def __init__(
        self,
        rules: Rules,
        family: Family,
        mode: str = "",
        *,
        advice: Callable[[Any], Advice[Any]] | None = None,
        search: Searcher | None = None,
        grading: Grading | None = None,
    ) -> None:
        self.id, self.rules, self.family, self.mode = rules.id, rules, family, mode
        advise = advice or (BuildingAdvice if isinstance(rules, BuildingRules) else Advice)
        self.advice: Advice[Any] = advise(rules)
        self.grading = grading or Grading()
        self._specialist = search

    def search(self, position: Position) -> "Search[Solution]":
        if self._specialist:
            return self._specialist(self.rules, position)
        from engine.search import general

        return general.search(self.rules, position, self.advice.disorder)
