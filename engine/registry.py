"""The games on offer, in the order that they are shown.

Searches are imported when first run, so that the page can start without them.
"""

from typing import TYPE_CHECKING

from engine.advice.freecell import FreeCellAdvice
from engine.advice.klondike import KlondikeAdvice
from engine.advice.spider import SpiderAdvice
from engine.entry import Entry, Family, Grading
from engine.errors import PatienceError, excerpt
from engine.games.freecell import FreeCell
from engine.games.klondike import Klondike
from engine.games.spider import Spider
from engine.piles import Position

if TYPE_CHECKING:
    from engine.search.core import Search, Solution


def _search_klondike(rules: Klondike, position: Position) -> "Search[Solution]":
    from engine.search.klondike.search import search

    return search(rules, position)


def _search_spider(rules: Spider, position: Position) -> "Search[Solution]":
    from engine.search.spider import search

    return search(rules, position)


def _search_freecell(rules: FreeCell, position: Position) -> "Search[Solution]":
    from engine.search.freecell import thorough_search

    return thorough_search(rules, position)


def _with_two_cells(rules: FreeCell, position: Position) -> "Search[Solution]":
    from engine.search.freecell import search

    return search(rules, position, room=2)


def _klondike(draw: int, limits: tuple[int, int]) -> Entry:
    summary = "The classic. Turn the cards over and build up from the aces."
    return Entry(
        Klondike(draw),
        Family("klondike", "Klondike", summary, has_board_text=True),
        f"Draw {draw}",
        advice=KlondikeAdvice,
        search=_search_klondike,
        grading=Grading(10_000, limits, pool_size=1000, if_simple_fails=4),
    )


def _spider(suits: str, mode: str, limits: tuple[int, int]) -> Entry:
    summary = "Two decks. Build whole suits from king to ace."
    return Entry(
        Spider(suits),
        Family("spider", "Spider", summary, has_board_text=True, shades_blocked=True),
        mode,
        advice=SpiderAdvice,
        search=_search_spider,
        grading=Grading(100_000, limits, pool_size=300, if_simple_fails=4),
    )


def _freecell() -> Entry:
    summary = "Every card face up. Nearly every deal can be won."
    return Entry(
        FreeCell(),
        Family(
            "freecell",
            "FreeCell",
            summary,
            has_board_text=True,
            has_standard_notation=True,
            settled_deals=range(1, 32_001),
            impossible_deals=(11982,),
        ),
        advice=FreeCellAdvice,
        search=_search_freecell,
        # With four cells nearly every deal is quick, and nearly every one falls to Hint.
        grading=Grading(10_000, (500, 2499), pool_size=1000, handicapped=_with_two_cells),
    )


# The grades' limits lie near the thirds of each pool.
_ENTRIES = (
    _klondike(1, (1, 25)),
    _klondike(3, (200, 3000)),
    _spider("SSSSSSSS", "1 suit", (300, 350)),
    _spider("HSHSHSHS", "2 suits", (1700, 7000)),
    _spider("CDHSCDHS", "4 suits", (50_000, 110_000)),
    _freecell(),
)
GAMES = {entry.id: entry for entry in _ENTRIES}


def families() -> list[Family]:
    return list(dict.fromkeys(entry.family for entry in GAMES.values()))


def modes_of(family: Family) -> list[Entry]:
    return [entry for entry in GAMES.values() if entry.family == family]


def entry_for(game_id: object) -> Entry:
    if not isinstance(game_id, str) or game_id not in GAMES:
        raise PatienceError.because("no-game", text=excerpt(game_id), games=", ".join(GAMES))
    return GAMES[game_id]
