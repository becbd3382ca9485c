"""All that one mode of one game needs. Beyond its rules and its name, each part has a default."""

from collections.abc import Callable
from functools import cached_property
from importlib import import_module
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from engine.advice.building import BuildingAdvice
from engine.advice.general import Advice
from engine.games.building import BuildingRules
from engine.moves import Move
from engine.piles import Position
from engine.rules import Rules

if TYPE_CHECKING:
    from engine.search.core import Search, Solution

Searcher = Callable[[Any, Position], "Search[Solution]"]
# Looks for a win from a position, given an earlier position and a win from there.
Retracer = Callable[[Any, Position, Position, list[Move]], "Search[Solution]"]
Shape = Literal["fan", "column", "peak", "steps"]


def late(module: str, name: str, *first: object, **options: object) -> Callable[..., Any]:
    """A function or class of one of the engine's modules, which is imported at the first call."""

    def call(*rest: object) -> object:
        return getattr(import_module(f"engine.{module}"), name)(*first, *rest, **options)

    return call


class Deferred(NamedTuple):
    """Rules that are made when the game is first opened."""

    id: str
    make: Callable[[], Rules]


class Family(NamedTuple):
    """A game, whatever its mode. `name` is that of its help file and its settings."""

    name: str
    title: str
    summary: str
    emblem: tuple[Shape, str] = ("fan", "<AS> KH QS")  # Three cards that stand for it.
    tip: str = ""  # For a newcomer, if it is not played by moving cards from pile to pile.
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
    yardstick: Searcher | None = None  # Finds and grades deals, so the usual search may change.
    careless_games: int = 0  # If any, the effort is the cards that they leave in the field.


class Entry:
    def __init__(
        self,
        rules: Rules | Deferred,
        family: Family,
        mode: str = "",
        *,
        advice: Callable[[Any], Advice[Any]] | None = None,
        search: Searcher | None = None,
        retrace: Retracer | None = None,
        grading: Grading | None = None,
    ) -> None:
        self.id, self.family, self.mode = rules.id, family, mode
        self.grading, self.retrace = grading or Grading(), retrace
        self._rules, self._advice, self._specialist = rules, advice, search

    @cached_property
    def rules(self) -> Rules:
        return self._rules.make() if isinstance(self._rules, Deferred) else self._rules

    @cached_property
    def advice(self) -> Advice[Any]:
        usual = BuildingAdvice if isinstance(self.rules, BuildingRules) else Advice
        advise: Callable[[Any], Advice[Any]] = self._advice or usual
        return advise(self.rules)

    def search(self, position: Position) -> "Search[Solution]":
        if self._specialist:
            return self._specialist(self.rules, position)
        from engine.search import general

        return general.search(self.rules, position, self.advice.disorder)
