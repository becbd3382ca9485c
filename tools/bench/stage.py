"""A server that compresses as a real host does, and a browser to point at it."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from http.server import ThreadingHTTPServer
from pathlib import Path

from playwright.sync_api import Browser, Page, ViewportSize, sync_playwright

from patience.server import SiteHandler
from tools import chromium as finder
from tools.setup import ROOT

DIST = ROOT / "dist"
PHONE = ViewportSize(width=360, height=740)


class _Compressing(SiteHandler):
    compress = True


@contextmanager
def hosted(site: Path) -> Iterator[str]:
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(_Compressing, directory=site)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/"
        finally:
            server.shutdown()


@contextmanager
def chromium() -> Iterator[Browser]:
    path = finder.ensure()
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=finder.FLAGS)


def slow_down(page: Page, rate: int) -> None:
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": rate})


def wait_until_ready(page: Page) -> None:
    page.wait_for_selector("html[data-ready]", state="attached", timeout=120_000)
