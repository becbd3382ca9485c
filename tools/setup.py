"""Fetching what the build and the checks need, once, into this folder."""

import hashlib
import os
import shutil
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
CACHE = Path(os.environ.get("PATIENCE_CACHE") or ROOT / ".cache")
NODE_MODULES = ROOT / "node_modules"
VENV = ROOT / ".venv"
WINDOWS = os.name == "nt"
VENV_BIN = VENV / ("Scripts" if WINDOWS else "bin")
MICROPIP = CACHE / "micropip-0.11.1-py3-none-any.whl"
MICROPIP_SHA256 = "768de165adb8e66906039d8fec4127a57f522dfdf8e6fbff877a4616941ecfd3"


def step(words: str) -> None:
    print(f"==> {words}", flush=True)


def run(*command: str | Path, stdin: str | None = None) -> None:
    parts = [str(part) for part in command]
    # Under `pip install`, PYTHONPATH would hide the virtual environment's own packages.
    env = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    if subprocess.run(parts, cwd=ROOT, env=env, input=stdin, text=True, check=False).returncode:
        raise SystemExit(f"Failed: {' '.join(parts)}")


def digest(*contents: bytes) -> str:
    return hashlib.sha256(b"".join(hashlib.sha256(c).digest() for c in contents)).hexdigest()[:12]


def _once(folder: Path, lock_file: str, install: Callable[[], None]) -> None:
    """Install unless `folder` already holds what this lock file asks for."""
    stamp, wanted = folder / ".installed", digest((ROOT / lock_file).read_bytes())
    if not stamp.exists() or stamp.read_text() != wanted:
        install()
        stamp.write_text(wanted)


def node() -> str:
    found = shutil.which("node")
    version = subprocess.check_output([found, "--version"], text=True) if found else "v0"
    if not found or int(version[1:].split(".")[0]) < 20:
        raise SystemExit("Building Patience needs Node 20 or newer: see https://nodejs.org/")
    return found


def npm() -> str:
    # Asked for plain "npm" on Windows, Python 3.12.0 finds a shell script that cannot be run.
    name = "npm.cmd" if WINDOWS else "npm"
    return shutil.which(name) or name


def node_packages() -> None:
    def install() -> None:
        node()
        step("Installing Pyodide, PyScript and the build tools from npm")
        run(npm(), "ci", "--include=dev", "--ignore-scripts", "--no-audit", "--no-fund")

    _once(NODE_MODULES, "package-lock.json", install)


def _venv_python() -> Path:
    if not shutil.which("pip", path=VENV_BIN):
        step("Making a virtual environment in .venv")
        run(sys.executable, "-m", "venv", VENV)
    return VENV_BIN / "python"


def python_packages() -> Path:
    """The Python that has the test tools."""
    python = _venv_python()

    def install() -> None:
        step("Installing the test tools")
        run(python, "-m", "pip", "install", "--progress-bar=off", "-r", "requirements-dev.txt")

    _once(VENV, "requirements-dev.txt", install)
    return python


def babel() -> None:
    """Make Babel importable. The build runs outside the virtual environment, without the rest."""
    pins = (ROOT / "requirements-dev.txt").read_text().split()
    pin = next(line for line in pins if line.startswith("babel=="))
    folder = CACHE / pin.replace("==", "-")
    if not folder.exists():
        python = _venv_python()
        step("Installing Babel")
        run(python, "-m", "pip", "install", "--quiet", "--no-deps", "--target", folder, pin)
    sys.path.append(str(folder))


def micropip() -> Path:
    if not MICROPIP.exists():
        python = _venv_python()
        step("Downloading micropip")
        # Asked for on an older Python, pip would silently pick an older micropip.
        only = ("--python-version=3.14", "--only-binary=:all:", "--no-deps", "--quiet")
        run(python, "-m", "pip", "download", *only, "--dest", CACHE, "micropip==0.11.1")
    if hashlib.sha256(MICROPIP.read_bytes()).hexdigest() != MICROPIP_SHA256:
        MICROPIP.unlink()
        raise SystemExit("The micropip download does not match its pinned hash. Try again.")
    return MICROPIP
