"""Finding a stock nginx for the hosting test: `python -m tools.nginx` makes sure of one."""

import os
import re
import shutil
import subprocess
import tempfile
from pathlib import Path
from typing import NamedTuple

from tools.setup import CACHE

UNPACKED = CACHE / "nginx"
HOW = """One test serves the site with nginx. None was found, and none could be installed.
  Debian:    sudo apt-get install nginx
  macOS:     brew install nginx
  Or put the folder of an nginx that you have on PATH."""


class Nginx(NamedTuple):
    program: str
    mime_types: Path


def find() -> Nginx | None:
    if program := shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin"):
        about = subprocess.run([program, "-V"], capture_output=True, text=True, check=False).stderr
        settings = re.search(r"--conf-path=(\S+)", about)
        if settings and (types := Path(settings[1]).with_name("mime.types")).exists():
            return Nginx(program, types)
    if program := shutil.which("nginx", path=UNPACKED / "usr" / "sbin"):
        return Nginx(program, UNPACKED / "etc" / "nginx" / "mime.types")
    return None


def _unpack() -> None:
    """Installing the package would need root, and would start a public server on port 80."""
    if os.geteuid() == 0:
        subprocess.run(["apt-get", "update", "-qq"], check=False)
    UNPACKED.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as folder:
        download = ["apt-get", "download", "-qq", "nginx", "nginx-common"]
        subprocess.run(download, cwd=folder, check=False)
        for package in Path(folder).glob("*.deb"):
            subprocess.run(["dpkg", "--extract", package, UNPACKED], check=False)


def ensure() -> Nginx:
    if not find() and shutil.which("apt-get"):
        print("No nginx found; unpacking one in .cache.", flush=True)
        _unpack()
    if not (found := find()):
        raise SystemExit(HOW)
    return found


if __name__ == "__main__":
    print(ensure().program)
