"""The `patience` command."""

import argparse
import shutil
from pathlib import Path

from engine import __version__
from engine import cli as engine_cli
from patience import preview
from patience.server import PORT_HELP, serve

SITE = Path(__file__).parent / "site"  # Put there when the wheel is built.


def main() -> int:
    parser = argparse.ArgumentParser(prog="patience", description="Eight games of solitaire.")
    parser.add_argument("--version", action="version", version=__version__)
    commands = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")
    server = commands.add_parser("serve", help="serve the game on this machine")
    server.add_argument("--port", type=int, help=PORT_HELP)
    builder = commands.add_parser("build", help="write the static site to a folder")
    builder.add_argument("folder", type=Path, metavar="DIR")
    builder.add_argument("--url", type=preview.site_url, help=preview.URL_HELP)
    engine_cli.add_commands(commands.add_parser)
    options = parser.parse_args()
    if options.command not in ("serve", "build"):
        return engine_cli.run(options)
    if not SITE.is_dir():
        raise SystemExit("This copy has no built site. In a checkout, use: python build.py serve")
    if options.command == "serve":
        serve(SITE, options.port)
    else:
        _write_site(options.folder, options.url)
    return 0


def _write_site(folder: Path, url: str | None) -> None:
    try:
        ours = any(folder.glob("app-*/patience_engine-*.whl"))
        if not ours and any((folder / path.name).exists() for path in SITE.iterdir()):
            raise SystemExit(f"{folder} holds another site's files. Choose an empty folder.")
        shutil.copytree(SITE, folder, dirs_exist_ok=True)
        if url:
            preview.set_url(folder, url)
    except OSError as error:
        raise SystemExit(f"The site could not be written to {folder}: {error}") from None
    print(f"Wrote the site to {folder}")
