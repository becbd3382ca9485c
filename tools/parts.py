"""Which download each of our modules belongs to."""

from collections.abc import Iterable
from pathlib import PurePosixPath

from engine.registry import families
from ui.kit.page import DIALOGS

WORKER_ONLY = ("engine/solver/", "engine/cli.py", "engine/__main__.py")
SHARED = "shared"
_FOR_DIALOGS = (
    "ui/screens/dialogs/", "ui/screens/transfer", "ui/saves/backups", "ui/saves/reset",
    "ui/saves/every_game", "ui/saves/upkeep", "engine/records/backup", "engine/records/salvage",
    "engine/formats/diagram", "engine/formats/text_files",
)  # fmt: skip
# Advice that every game has from the start: for taps, autoplay and noticing a dead end.
_EARLY_ADVICE = (
    "__init__", "building", "estimating", "general", "klondike_hint", "lookahead", "report",
    "sight", "up_or_down",
)  # fmt: skip


def part_of(path: str) -> str | None:
    """A game's name, `SHARED` or `DIALOGS`; None for what is in the first download."""
    if path.startswith(_FOR_DIALOGS):
        return DIALOGS
    if path.startswith("ui/screens/chance_chart"):
        return SHARED  # It draws what the coach has worked out.
    games = [family.name for family in families()]
    module = PurePosixPath(path).with_suffix("")
    if path.startswith("engine/advice/"):
        if str(module).removeprefix("engine/advice/") in (*_EARLY_ADVICE, *games):
            return None
    elif not path.startswith(("engine/coach/", "engine/search/")):
        return None
    if "fair" in module.parts:
        return "klondike"
    if path.endswith(".weights"):
        return SHARED  # They are read from the archive of the module that loads them.
    return next((game for game in games if f"/{game}" in path), SHARED)


def packages_joined(paths: Iterable[str]) -> list[str]:
    """The packages, begun in an earlier download, that these files add to."""
    files = [PurePosixPath(path) for path in paths]
    begun = {file.parent for file in files if file.stem == "__init__"}
    homes = {next(folder for folder in file.parents if folder not in begun) for file in files}
    return sorted(".".join(home.parts) for home in homes)
