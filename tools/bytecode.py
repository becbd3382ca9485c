"""Compiling Python ahead of time. Compiling library source is most of a stock page's start-up."""

import json
import tempfile
import zipfile
from collections.abc import Mapping
from pathlib import Path

from tools import setup
from tools.archives import zipped

_SCRIPT = setup.ROOT / "tools" / "compile.mjs"
_UNUSED = ("fs.py", "media.py", "web.py")  # Of PyScript's own modules.


def compiled(sources: Mapping[str, bytes], what: str) -> dict[str, bytes]:
    """A .pyc for each source file. Only Pyodide's own Python writes bytecode that it can load."""
    lock = (setup.NODE_MODULES / "pyodide" / "package.json").read_bytes()
    archive = zipped(sources)
    cached = setup.CACHE / f"pyc-{setup.digest(archive, lock, _SCRIPT.read_bytes())}.zip"
    if not cached.exists():
        setup.step(f"Compiling {what}")
        setup.CACHE.mkdir(exist_ok=True)
        with tempfile.TemporaryDirectory(dir=setup.CACHE) as folder:
            source, result = Path(folder, "source.zip"), Path(folder, "result.zip")
            source.write_bytes(archive)
            setup.run(setup.node(), _SCRIPT, source, result)
            result.replace(cached)
    return unzipped(cached)


def unzipped(path: Path) -> dict[str, bytes]:
    with zipfile.ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist() if not name.endswith("/")}


def pyscript_sources() -> dict[str, bytes]:
    """The `pyscript` package as PyScript's JavaScript carries it, less what nothing imports."""
    path = setup.NODE_MODULES / "@pyscript" / "core" / "src" / "stdlib" / "pyscript.js"
    literal = path.read_text(encoding="utf-8").partition("export default ")[2].rstrip("; \n")
    modules = json.loads(literal)["pyscript"].items()
    return {f"pyscript/{name}": text.encode() for name, text in modules if name not in _UNUSED}
