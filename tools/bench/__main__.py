import argparse
from collections.abc import Callable, Iterable

from engine.registry import GAMES
from tools.bench import fair, feel, midgame, play, scale, solver, startup
from tools.setup import step

PARTS: dict[str, Callable[[], Iterable[str]]] = {
    "startup": startup.measure,
    "feel": feel.measure,
    "scale": scale.measure,
    "pyodide": solver.in_pyodide,
    "cpython": solver.on_cpython,
    "midgame": midgame.measure,
    "heap": solver.memory,
    "microsoft": solver.microsoft_deals,
    "coach": solver.coach_in_pyodide,
    "hints": play.hints,
    "fair": fair.measure,
    "grades": play.grades,
}
BY_GAME = {"pyodide": solver.in_pyodide, "cpython": solver.on_cpython}

parser = argparse.ArgumentParser(prog="python build.py bench")
parser.add_argument("parts", nargs="*", help=f"any of {', '.join(PARTS)}; default: all")
parser.add_argument(
    "--games", nargs="+", choices=GAMES, default=GAMES, help="for the pyodide and cpython parts"
)
options = parser.parse_args()
parts = options.parts
if unknown := set(parts) - set(PARTS):
    parser.error(f"there is no part {', '.join(sorted(unknown))}")
for name in parts or PARTS:
    step(name)
    for line in BY_GAME[name](options.games) if name in BY_GAME else PARTS[name]():
        print(line, flush=True)
