"""The games on offer, in the order that they are shown. Their code is imported when first used."""

from engine.entry import Deferred, Entry, Family, Grading, late
from engine.errors import PatienceError, excerpt

_UP_OR_DOWN = "Play a free card that is one rank above or below the waste’s."


def _klondike(draw: int, grading: Grading) -> Entry:
    summary = "The classic. Turn the cards over and build up from the aces."
    return Entry(
        Deferred(f"klondike-{draw}", late("games.klondike", "Klondike", draw)),
        Family("klondike", "Klondike", summary, has_board_text=True),
        f"Draw {draw}",
        advice=late("advice.klondike", "KlondikeAdvice"),
        search=late("search.klondike.search", "search"),
        retrace=late("search.klondike.retrace", "retrace"),
        grading=grading._replace(yardstick=late("search.klondike.search", "search", plain=True)),
    )


def _spider(suits: str, mode: str, limits: tuple[int, int]) -> Entry:
    summary = "Two decks. Build whole suits from king to ace."
    return Entry(
        Deferred(f"spider-{len(set(suits))}", late("games.spider", "Spider", suits)),
        Family(
            "spider",
            "Spider",
            summary,
            ("column", "9S 8S 7S"),
            has_board_text=True,
            shades_blocked=True,
        ),
        mode,
        advice=late("advice.spider", "SpiderAdvice"),
        search=late("search.spider", "search"),
        grading=Grading(
            100_000,
            limits,
            pool_size=300,
            if_simple_fails=4,
            yardstick=late("search.spider", "yardstick"),
        ),
    )


def _freecell() -> Entry:
    summary = "Every card face up. Nearly every deal can be won."
    # With four cells nearly every deal is quick, and nearly every one falls to Hint.
    with_two_cells = late("search.freecell", "search", room=2)
    return Entry(
        Deferred("freecell", late("games.freecell", "FreeCell")),
        Family(
            "freecell",
            "FreeCell",
            summary,
            ("fan", "AC AD AS"),
            has_board_text=True,
            has_standard_notation=True,
            settled_deals=range(1, 32_001),
            impossible_deals=(11982,),
        ),
        advice=late("advice.freecell", "FreeCellAdvice"),
        search=late("search.freecell", "thorough_search"),
        grading=Grading(10_000, (500, 2499), pool_size=1000, handicapped=with_two_cells),
    )


def _pyramid() -> Entry:
    summary = "Take cards away in pairs that add up to 13."
    tip = "Pair two free cards that add up to 13. A king goes alone."
    return Entry(
        Deferred("pyramid", late("games.pyramid", "Pyramid")),
        Family("pyramid", "Pyramid", summary, ("peak", "KS 6H 7C"), tip),
        advice=late("advice.pyramid", "PyramidAdvice"),
        search=late("search.pyramid.search", "search"),
        grading=Grading(10_000, (45, 72), careless_games=20),
    )


def _tripeaks() -> Entry:
    summary = "Clear three peaks, one rank up or down at a time."
    return Entry(
        Deferred("tripeaks", late("games.tripeaks", "TriPeaks")),
        Family("tripeaks", "TriPeaks", summary, ("peak", "<AS> 9S TD"), _UP_OR_DOWN),
        advice=late("advice.up_or_down", "TriPeaksAdvice"),
        search=late("search.tripeaks.search", "search"),
        grading=Grading(10_000, (16, 33), careless_games=20),
    )


def _golf() -> Entry:
    summary = "Quick, and hard to win. Play one rank up or down."
    return Entry(
        Deferred("golf", late("games.golf", "Golf")),
        Family("golf", "Golf", summary, ("steps", "4H 5S 6D"), _UP_OR_DOWN),
        advice=late("advice.up_or_down", "GolfAdvice"),
        search=late("search.golf", "search"),
        grading=Grading(2000, (205, 231), careless_games=60),
    )


def _yukon() -> Entry:
    summary = "No stock. Any face-up card moves, with all that lies on it."
    return Entry(
        Deferred("yukon", late("games.yukon", "Yukon")),
        Family("yukon", "Yukon", summary, ("column", "QH 4C 9D")),
        advice=late("advice.yukon", "YukonAdvice"),
        search=late("search.yukon", "search"),
        grading=Grading(10_000, (100, 116), careless_games=30),
    )


# The grades' limits lie near the thirds of each pool.
_ENTRIES = (
    _klondike(1, Grading(10_000, (1, 25), pool_size=1000, if_simple_fails=4)),
    _klondike(3, Grading(20_000, (175, 600), pool_size=1009, if_simple_fails=4)),
    _spider("SSSSSSSS", "1 suit", (300, 350)),
    _spider("HSHSHSHS", "2 suits", (1700, 7000)),
    _spider("CDHSCDHS", "4 suits", (50_000, 110_000)),
    _freecell(),
    _pyramid(),
    _tripeaks(),
    _golf(),
    _yukon(),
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
