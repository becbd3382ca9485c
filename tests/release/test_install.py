import os
import shutil
import socket
import subprocess
import sys
import urllib.request

import pytest

from engine import Game
from tools.setup import CACHE, ROOT


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, check=False, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture
def checkout(tmp_path):
    """A repository of the files as they are now, committed or not."""
    folder = tmp_path / "patience-main (1)"  # As a second download is named.
    for name in run(
        "git", "ls-files", "--cached", "--others", "--exclude-standard", cwd=ROOT
    ).splitlines():
        if (ROOT / name).exists():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, folder / name)
    author = (
        "-c",
        "user.name=test",
        "-c",
        "user.email=test@example.org",
        "-c",
        "commit.gpgsign=false",
    )
    for command in (("init",), ("add", "."), (*author, "commit", "-m", "test")):
        run("git", *command, cwd=folder)
    return folder


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_an_installed_copy_works_without_node_or_the_checkout(source, checkout, site, tmp_path):
    run(sys.executable, "-m", "venv", tmp_path / "env")
    scripts = tmp_path / "env" / "bin"
    if source == "wheel":
        run(scripts / "pip", "wheel", "--no-deps", "--wheel-dir", tmp_path, checkout)
        run(scripts / "pip", "install", "--no-index", next(tmp_path.glob("patience-*.whl")))
    else:
        warm = os.environ | {"PATIENCE_CACHE": str(CACHE)}  # The other case builds from nothing.
        run(scripts / "pip", "install", f"git+{checkout.as_uri()}", env=warm)
    shutil.rmtree(checkout)
    bare = {"cwd": tmp_path, "env": {"PATH": os.fspath(scripts)}}

    assert run("patience", "deal", "freecell", "1", **bare) == Game.deal("freecell", 1).board()
    line = run("patience", "solve", "freecell", "1", "--nodes=9999", **bare).splitlines()[1]
    assert run("patience", "replay", "freecell", "1", "--moves", line, **bare).startswith("Won")
    assert "site-packages" in run("python", "-c", "import engine; print(engine.__file__)", **bare)
    run("patience", "build", "site", "--url=https://example.org/cards", **bare)
    assert "https://example.org/cards/screenshots/" in (tmp_path / "site/index.html").read_text()
    # The service worker lists the hash of every file, so this is the very site that is tested.
    assert (tmp_path / "site" / "sw.js").read_bytes() == (site / "sw.js").read_bytes()
    licences = (tmp_path / "site" / "licences.txt").read_text(encoding="utf-8")
    for name in ("Pyodide", "PYTHON SOFTWARE FOUNDATION", "@pyscript/core", "Open Font", "Kennard"):
        assert name in licences

    with subprocess.Popen(
        ["patience", "serve", "--port=0"], stdout=subprocess.PIPE, text=True, **bare
    ) as server:
        try:
            url = server.stdout.readline().split()[3]
            with urllib.request.urlopen(url) as response:
                assert response.read() == (site / "index.html").read_bytes()
        finally:
            server.terminate()
    with socket.create_server(("127.0.0.1", 0)) as taken:
        command = ["patience", "serve", f"--port={taken.getsockname()[1]}"]
        refused = subprocess.run(command, capture_output=True, text=True, check=False, **bare)
    assert (refused.returncode, "already in use" in refused.stderr) == (1, True)
