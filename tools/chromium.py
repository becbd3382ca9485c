"""Finding a Chromium for the browser tests: `python -m tools.chromium` makes sure of one."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

SETTING = "PATIENCE_CHROMIUM"
NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")
LIGHT = "chromium-headless-shell"
# Each new window would start two more renderers for an address bar that nobody sees. This list
# takes the place of Playwright's, so it goes on with those of Playwright's that bear on our tests.
_FEATURES_OFF = """WebUIOmniboxPopup WebUIOmniboxAimPopup InitialWebUI WebUIReloadButton
SpareRendererForSitePerProcess AvoidUnnecessaryBeforeUnloadCheckSync DestroyProfileOnBrowserClose
HttpsUpgrades MediaRouter NetworkTimeServiceQuerying OptimizationHints PaintHolding Translate
PreconnectToSearch AimEnabled LensOverlay"""
# Chromium's own traffic has no place in a test.
FLAGS = (
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--no-first-run",
    "--disable-gpu",
    f"--disable-features={','.join(_FEATURES_OFF.split())}",
)
HOW = f"""The browser tests need Chromium. None was found, and none could be installed.
  Debian:    sudo apt-get install chromium
  Anywhere:  .venv/bin/python -m playwright install --with-deps chromium
  Or set {SETTING} to the path of a Chromium or Chrome that you have."""


def find() -> str | None:
    if chosen := os.environ.get(SETTING):
        if not (found := shutil.which(chosen)):
            raise SystemExit(f"{SETTING} is {chosen}, which is not a program.")
        return found
    return next(filter(None, map(shutil.which, NAMES)), None) or _playwrights_own()


def find_light() -> str | None:
    """The same engine with no window around it, which takes a third less work to drive."""
    return None if os.environ.get(SETTING) else shutil.which(LIGHT)


def _playwrights_own() -> str | None:
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        path = playwright.chromium.executable_path
    return path if Path(path).exists() else None


def _from_debian(package: str) -> list[list[str]]:
    if not (shutil.which("apt-get") and os.geteuid() == 0):
        return []
    return [["apt-get", "update", "-qq"], ["apt-get", "install", "-y", "-qq", package]]


def ensure() -> str:
    installers = [[[sys.executable, "-m", "playwright", "install", "chromium"]]]
    if apt := _from_debian("chromium"):
        installers.insert(0, apt)
    while not (found := find()):
        if not installers:
            raise SystemExit(HOW)
        print("No Chromium found; installing one.", flush=True)
        for command in installers.pop(0):
            subprocess.run(command, check=False)
    return found


if __name__ == "__main__":
    print(ensure())
    if not (find_light() or os.environ.get(SETTING)):  # The tests are only slower without it.
        for command in _from_debian(LIGHT):
            subprocess.run(command, check=False)
