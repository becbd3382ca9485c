"""Build, serve, test or measure Patience. It sets up whatever it needs inside this folder."""

import argparse
import sys
from pathlib import Path


def main() -> None:
    if sys.version_info < (3, 11):  # noqa: UP036
        raise SystemExit("Patience needs Python 3.11 or newer.")
    from patience import preview
    from patience.server import PORT_HELP, serve
    from tools import checks, setup, site

    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--url", type=preview.site_url, help=preview.URL_HELP)
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")
    server = commands.add_parser("serve", help="build dist/ and serve it on this machine")
    server.add_argument("--port", type=int, help=PORT_HELP)
    commands.add_parser(
        "test",
        help="run every check; --quick needs no browser, and --engines adds Firefox and WebKit; "
        "the rest goes to pytest",
    )
    commands.add_parser("bench", help="measure it; name parts to run only those", add_help=False)
    options, rest = parser.parse_known_args()
    if rest and options.command not in ("test", "bench"):
        parser.error(f"unrecognised arguments: {' '.join(rest)}")

    dist = Path(__file__).resolve().parent / "dist"
    if options.command == "test" and "--quick" in rest:
        setup.node_packages()
        checks.run(rest)
        return
    site.build(dist)
    if options.url:
        preview.set_url(dist, options.url)
    if options.command == "serve":
        serve(dist, options.port)
    elif options.command == "test":
        checks.run(rest)
    elif options.command == "bench":
        setup.run(setup.python_packages(), "-m", "tools.bench", *rest)


if __name__ == "__main__":
    main()
