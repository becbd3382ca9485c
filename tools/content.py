"""The app's data files, in the form that the page loads."""

import json
import tomllib
from pathlib import Path


def help_files(source: Path) -> dict[str, bytes]:
    """Each game's own sections, followed by the ones that all games share."""
    paths = sorted((source / "static" / "help").glob("*.toml"))
    sections = {p.stem: tomllib.loads(p.read_text(encoding="utf-8"))["section"] for p in paths}
    common = sections.pop("common")
    return {
        f"help/{name}.json": json.dumps(own + common).encode() for name, own in sections.items()
    }
