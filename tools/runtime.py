"""The parts of the site that are not ours: Pyodide, PyScript and the standard library.

Each lies under a name made from its contents, so an update never fetches an unchanged one again.
"""

import json
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

from tools import setup
from tools.archives import packed
from tools.bytecode import compiled, pyscript_sources
from tools.stdlib import Library

PYODIDE = setup.NODE_MODULES / "pyodide"
PYSCRIPT = setup.NODE_MODULES / "@pyscript" / "core" / "dist"
Files = dict[str, bytes]
# Many hosts have no type for .mjs. The old name stays in the new, as Pyodide seeks it in stacks.
_SHIPPED_AS = {
    "pyodide.mjs": "pyodide.mjs.js",
    "pyodide.asm.mjs": "pyodide.asm.mjs.js",
    "pyodide.asm.wasm": "pyodide.asm.wasm",
}


class Runtime(NamedTuple):
    files: Files
    facts: dict[str, Any]  # What our scripts are told, as `SITE`.


def in_folder(name: str, files: Mapping[str, bytes]) -> tuple[str, Files]:
    contents = (path.encode() + content for path, content in sorted(files.items()))
    folder = f"{name}-{setup.digest(*contents)}"
    return folder, {f"{folder}/{path}": content for path, content in files.items()}


def pyscript_core() -> Path:
    return next(PYSCRIPT.glob("core-*.js"))


def runtime(library: Library, sitecustomize: bytes) -> Runtime:
    wheel = setup.micropip()
    own = {shipped: (PYODIDE / name).read_bytes() for name, shipped in _SHIPPED_AS.items()}
    pyodide, pyodide_files = in_folder("pyodide", own | {wheel.name: wheel.read_bytes()})

    # PyScript's entry, its core, and the two parts that it always loads.
    core = pyscript_core()
    parts = re.findall(r'import\("\./((?:toml|error)-[^"]+)"', core.read_text(encoding="utf-8"))
    paths = [core, *(PYSCRIPT / name for name in ("core.js", *parts))]
    pyscript, pyscript_files = in_folder("pyscript", {p.name: p.read_bytes() for p in paths})

    first = {"sitecustomize.py": sitecustomize}
    page = compiled(library.page | pyscript_sources() | first, "the standard library")
    extra = compiled(library.worker, "what micropip needs")
    stdlib, stdlib_files = in_folder(
        "stdlib", {"page.zip.bin": packed(page), "extra.zip.bin": packed(extra)}
    )

    lock = json.loads((PYODIDE / "pyodide-lock.json").read_text())
    facts = {
        "version": json.loads((PYODIDE / "package.json").read_text())["version"],
        "pyodide": pyodide,
        "pyscript": pyscript,
        "stdlib": f"{stdlib}/page.zip.bin",
        "extra": f"{stdlib}/extra.zip.bin",
        "splitPackages": library.split_packages(),
        "micropip": f"{pyodide}/{wheel.name}",
        "lock": lock | {"packages": {}},  # None of Pyodide's own packages ships.
    }
    return Runtime(pyodide_files | pyscript_files | stdlib_files, facts)
