"""The check that each workaround in static/pinned/ still fits the packages that it works around."""

import ast
import json
import re
import tomllib
from collections.abc import Iterator, Mapping
from pathlib import Path

from tools.bytecode import unzipped
from tools.runtime import PYODIDE, pyscript_core

# How often a piece of code occurs, by workaround, then by file.
Checks = dict[str, dict[str, dict[str, int]]]
NO_PLUGINS = "no-plugins.html"


def folder(source: Path) -> Path:
    return source / "static" / "pinned"


def checks(source: Path) -> Checks:
    return tomllib.loads((folder(source) / "checks.toml").read_text(encoding="utf-8"))


def put_off(source: Path) -> list[str]:
    """The modules that sitecustomize.py keeps from loading."""
    tree = ast.parse((folder(source) / "sitecustomize.py").read_bytes())
    table = next(node for node in ast.walk(tree) if isinstance(node, ast.Dict))
    return [ast.literal_eval(name) for name in table.keys if name]


def package_code() -> dict[str, bytes]:
    """The installed packages' files, under the names that checks.toml uses."""
    scripts = {name: (PYODIDE / name).read_bytes() for name in ("pyodide.mjs", "pyodide.asm.mjs")}
    library = unzipped(PYODIDE / "python_stdlib.zip")
    return scripts | library | {"core.js": pyscript_core().read_bytes()}


def check(source: Path, code: Mapping[str, bytes]) -> None:
    problems = [*_changed_code(checks(source), code), *_unrefused_plugins(source, code["core.js"])]
    if problems:
        raise SystemExit(
            "These workarounds no longer match Pyodide or PyScript. See docs/runtime.md.\n"
            + "\n".join(f"  static/pinned/{problem}" for problem in problems)
        )


def _changed_code(expected: Checks, code: Mapping[str, bytes]) -> Iterator[str]:
    for workaround, files in expected.items():
        for name, pieces in files.items():
            for piece, times in pieces.items():
                found = code.get(name, b"").count(piece.encode())
                if found != times:
                    yield f"{workaround}: expected {times} of {piece!r} in {name}, found {found}"


def _unrefused_plugins(source: Path, core: bytes) -> Iterator[str]:
    # The core's table of plugins reads `donkey:()=>import(…)`; one is bundled, and is a promise.
    plugins = re.findall(r'([\w-]+)"?:\(\)=>(?:import|Promise\.resolve)\(', core.decode())
    element = (folder(source) / NO_PLUGINS).read_text(encoding="utf-8")
    settings = {
        "it": json.loads(element[element.index("{") : element.rindex("}") + 1]),
        "pyscript.toml": tomllib.loads((source / "pyscript.toml").read_text(encoding="utf-8")),
    }
    for place, values in settings.items():
        if sorted(values["plugins"]) != sorted(f"!{name}" for name in plugins):
            yield f"{NO_PLUGINS}: {place} must refuse exactly these plugins: {', '.join(plugins)}"
