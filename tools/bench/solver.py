"""The solver on CPython and in Chromium, with fc-solve beside it."""

import json
from collections.abc import Callable, Collection, Iterator
from ctypes import CDLL, byref, c_char_p, c_int, c_long, c_void_p
from ctypes.util import find_library
from functools import cache
from itertools import count, islice
from pathlib import Path
from statistics import median
from time import perf_counter

from engine import Game
from engine.registry import GAMES
from tools.bench import solving
from tools.bench.stage import DIST, chromium, hosted, wait_until_ready
from tools.players import by_hint, careless

_PLAYERS: dict[str, Callable[[str, int], Game]] = {
    "careless play": careless,
    "following Hint": by_hint,
}
# The game, who lost it, and how many times.
_REVIEWED = (
    ("klondike-1", "careless play", 200),
    ("klondike-3", "careless play", 200),
    ("klondike-3", "following Hint", 400),
    ("freecell", "careless play", 200),
    ("pyramid", "careless play", 200),
    ("tripeaks", "careless play", 200),
    ("golf", "careless play", 200),
)
_FC_SOLVE_POSITIONS = 2_000_000  # Its library has no clock, so this ends a search that runs on.
_START = """async ([module, source]) => {
  window.python = await (await import(new URL(module, location))).startEnginePython();
  python.runPython(source);
}"""
# With a card missing there is no win to find, so these searches run until their memory is full.
_FILL_MEMORY = """
freecell, spider = Game.deal("freecell", 1), Game.deal("spider-1", 1)
short = (freecell.position[0][1:], *freecell.position[1:])
stockless = (*spider.position[:-1], b"")
games = Game(freecell.entry, short), Game(spider.entry, stockless), Game.deal("klondike-3", 1)
results = [solve(game, nodes=10**6) for game in games]
"; ".join(f"{g.rules.id}: {r.verdict} after {r.nodes} positions" for g, r in zip(games, results))
"""


@cache
def _lost_games(game_id: str, player: str, wanted: int) -> list[tuple[int, list[str]]]:
    games = ((deal, _PLAYERS[player](game_id, deal)) for deal in count(solving.UNSEEN))
    lost = ((deal, list(map(str, game.moves))) for deal, game in games if not game.won)
    return list(islice(lost, wanted))


def _measure(call: Callable[..., str], games: Collection[str]) -> Iterator[str]:
    yield from (call("time_solve", game_id) for game_id in solving.SOLVING if game_id in games)
    for game_id, player, wanted in _REVIEWED:
        if game_id in games:
            yield call("time_review", game_id, player, _lost_games(game_id, player, wanted))


def on_cpython(games: Collection[str] = GAMES) -> Iterator[str]:
    yield from _measure(lambda name, *arguments: getattr(solving, name)(*arguments), games)
    if "freecell" in games:
        yield _fc_solve()


def in_browser(work: Callable[[Callable[[str], str]], Iterator[str]]) -> Iterator[str]:
    with hosted(DIST) as url, chromium() as browser:
        page = browser.new_page(service_workers="block")
        page.goto(url)
        wait_until_ready(page)
        module = next(DIST.glob("app-*/engine-python.js")).relative_to(DIST).as_posix()
        page.evaluate(_START, [module, Path(solving.__file__).read_text()])
        yield from work(lambda code: page.evaluate("(code) => python.runPython(code)", code))
        yield f"heap afterwards: {page.evaluate('python._module.HEAP8.length') >> 20} MB"


def in_pyodide(games: Collection[str] = GAMES) -> Iterator[str]:
    def measure(run: Callable[[str], str]) -> Iterator[str]:
        run("import json")  # Compiled as source, the games' moves would swell the heap.
        return _measure(
            lambda name, *given: run(f"{name}(*json.loads({json.dumps(given)!r}))"), games
        )

    return in_browser(measure)


def coach_in_pyodide() -> Iterator[str]:
    def measure(run: Callable[[str], str]) -> Iterator[str]:
        yield from (run(f"time_hints({game_id!r})") for game_id in solving.SOLVING)
        for game_id in solving.SOLVING:
            games = [
                (deal, careless(game_id, deal)) for deal in range(solving.FRESH, solving.FRESH + 12)
            ]
            lost = [(deal, list(map(str, game.moves))) for deal, game in games if not game.won]
            yield run(f"time_chart({game_id!r}, {lost!r})")

    return in_browser(measure)


def microsoft_deals() -> Iterator[str]:
    """All of them on CPython, then in the browser those that took the most positions."""
    rows = solving.time_deals(range(1, 32_001))
    yield f"not won: {[(deal, verdict) for *_, deal, verdict in rows if verdict != 'winnable']}"
    won = sorted((row for row in rows if row[-1] == "winnable"), key=lambda row: row[1])
    yield f"slowest win on CPython (seconds, positions, deal): {max(won)[:3]}"
    hardest = [deal for _, _, deal, _ in won[-100:]]
    yield from in_browser(lambda run: iter([run(f"f'in Pyodide: {{max(time_deals({hardest}))}}'")]))


def memory() -> Iterator[str]:
    return in_browser(lambda run: iter([run(_FILL_MEMORY)]))


def _fc_solve() -> str:
    """Through its library, with one solver for every deal, so that only the search is timed."""
    name = find_library("freecell-solver")
    if not name:
        return "fc-solve: not installed (on Debian: apt-get install freecell-solver-bin)"
    library = CDLL(name)
    library.freecell_solver_user_alloc.restype = c_void_p
    solver = c_void_p(library.freecell_solver_user_alloc())
    options = (c_char_p * 2)(b"-l", b"lg")
    error, last = c_char_p(), c_int()
    if library.freecell_solver_user_cmd_line_parse_args(
        solver, len(options), options, 0, None, None, None, byref(error), byref(last)
    ):
        return f"fc-solve: it refused its options ({error.value!r})"
    library.freecell_solver_user_limit_iterations_long(solver, c_long(_FC_SOLVE_POSITIONS))
    deals, seconds = solving.SOLVING["freecell"]
    times, solved = [], 0
    for deal in range(solving.UNSEEN, solving.UNSEEN + deals):
        board, began = Game.deal("freecell", deal).board().encode(), perf_counter()
        won = library.freecell_solver_user_solve_board(solver, board) == 0
        library.freecell_solver_user_recycle(solver)
        times.append(perf_counter() - began)
        solved += won and times[-1] <= seconds
    library.freecell_solver_user_free(solver)
    return (
        f"fc-solve -l lg: {solved / deals:.1%} of the same deals solved in {seconds} s, "
        f"median {median(times) * 1000:.2f} ms, slowest {max(times):.2f} s"
    )
