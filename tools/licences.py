"""The licences of everything that the site ships."""

import json
from pathlib import Path

from tools import setup
from tools.bytecode import unzipped

# PyScript and what it bundles, Workbox, the typeface and the courts.
PACKAGES = """@pyscript/core polyscript coincident reflected-ffi basic-devtools codedent
html-escaper next-resolver plain-tag sticky-module to-json-callback type-checked-collections weak-id
@webreflection/fetch @webreflection/idb-map @webreflection/utils
workbox-core workbox-precaching workbox-routing workbox-strategies
@fontsource/barlow-semi-condensed @letele/playing-cards"""


def licences(source: Path) -> bytes:
    micropip = unzipped(setup.micropip())
    mozilla = next(text for name, text in micropip.items() if name.endswith("licenses/LICENSE"))
    texts = {(setup.ROOT / "LICENSE").read_text(): ["Patience"]}
    for path in sorted((source / "static" / "licences").glob("*.txt"), key=lambda p: p.name):
        texts.setdefault(path.read_text(encoding="utf-8"), []).append(path.stem)
    texts[mozilla.decode()] = ["Pyodide (https://pyodide.org)", "micropip"]
    for name in PACKAGES.split():
        folder = setup.NODE_MODULES / name
        package = json.loads((folder / "package.json").read_text(encoding="utf-8"))
        file = next(folder.glob("LICEN[CS]E*"), None)
        text = file.read_text(encoding="utf-8") if file else f"Licence: {package['license']}"
        texts.setdefault(text, []).append(f"{name} {package['version']}")
    rule = "=" * 78
    parts = (
        f"{rule}\n{', '.join(names)}\n{rule}\n\n{text.strip()}\n\n" for text, names in texts.items()
    )
    # The byte order mark is for hosts that name no encoding.
    return "".join(parts).encode("utf-8-sig")
