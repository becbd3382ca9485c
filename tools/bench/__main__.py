import argparse

from tools.bench import fair, feel, play, scale, solver, startup
from tools.setup import step

PARTS = {
    "startup": startup.measure,
    "feel": feel.measure,
    "scale": scale.measure,
    "pyodide": solver.in_pyodide,
    "cpython": solver.on_cpython,
    "heap": solver.memory,
    "microsoft": solver.microsoft_deals,
    "coach": solver.coach_in_pyodide,
    "hints": play.hints,
    "fair": fair.measure,
    "grades": play.grades,
}

parser = argparse.ArgumentParser(prog="python build.py bench")
parser.add_argument("parts", nargs="*", help=f"any of {', '.join(PARTS)}; default: all")
parts = parser.parse_args().parts
if unknown := set(parts) - set(PARTS):
    parser.error(f"there is no part {', '.join(sorted(unknown))}")
for name in parts or PARTS:
    step(name)
    for line in PARTS[name]():
        print(line, flush=True)
