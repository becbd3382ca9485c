"""The licences of everything that the site ships."""

import json
from pathlib import Path

from tools import setup
from tools.bytecode import unzipped

# What PyScript and Workbox bring with them. The packages that we ask for are in package.json.
BUNDLED = """polyscript coincident reflected-ffi basic-devtools codedent
html-escaper next-resolver plain-tag sticky-module to-json-callback type-checked-collections weak-id
@webreflection/fetch @webreflection/idb-map @webreflection/utils
workbox-routing workbox-strategies"""


def licences(source: Path) -> bytes:
    micropip = unzipped(setup.micropip())
    mozilla = next(text for name, text in micropip.items() if name.endswith("licenses/LICENSE"))
    texts = {(setup.ROOT / "LICENSE").read_text(): ["Patience"]}
    kept = sorted((source / "static" / "licences").glob("*.txt"), key=lambda path: path.name)
    for path in kept:
        texts.setdefault(path.read_text(encoding="utf-8"), []).append(path.stem)
    texts[mozilla.decode()] = ["Pyodide (https://pyodide.org)", "micropip"]
    ours = json.loads((setup.ROOT / "package.json").read_text(encoding="utf-8"))["dependencies"]
    for name in sorted({*ours, *BUNDLED.split()} - {"pyodide", *(path.stem for path in kept)}):
        folder = setup.NODE_MODULES / name
        package = json.loads((folder / "package.json").read_text(encoding="utf-8"))
        file = next(folder.glob("LICEN[CS]E*"), None)
        if not file:
            raise SystemExit(f"{name} has no licence file. Put its notice in static/licences/.")
        text = file.read_text(encoding="utf-8")
        texts.setdefault(text, []).append(f"{name} {package['version']}")
    rule = "=" * 78
    parts = (
        f"{rule}\n{', '.join(names)}\n{rule}\n\n{text.strip()}\n\n" for text, names in texts.items()
    )
    # The byte order mark is for hosts that name no encoding.
    return "".join(parts).encode("utf-8-sig")
