"""`python -m tools.screenshots` redraws docs/images and static/screenshots from the built site."""

import base64
import json
from collections.abc import Iterator
from contextlib import contextmanager

from playwright.sync_api import Browser, Page

from engine import Game
from tools.bench.stage import DIST, chromium, hosted, wait_until_ready
from tools.setup import ROOT
from ui.saves.settings import LOOKS

IMAGES = ROOT / "docs" / "images"
SHIPPED = ROOT / "static" / "screenshots"
Screen = tuple[int, int, int]  # Width, height, and device pixels to each of theirs.
FOR_THE_MANIFEST: dict[str, tuple[str, Screen]] = {
    "klondike.jpg": ("klondike-3", (360, 640, 2)),
    "freecell.jpg": ("freecell", (360, 640, 2)),
    "wide.jpg": ("klondike-3", (1280, 720, 1)),
}
_IMAGE = '<img width="360" style="border-radius:16px" src="data:image/png;base64,{}">'


@contextmanager
def _playing(
    browser: Browser, url: str, game_id: str, moves: int, screen: Screen, **looks: str
) -> Iterator[Page]:
    width, height, scale = screen
    game = Game.deal(game_id, 3)
    while len(game.moves) < moves and (move := game.hint()):
        game.play(move)
    page = browser.new_page(
        viewport={"width": width, "height": height},
        device_scale_factor=scale,
        service_workers="block",
    )
    settings = json.dumps({"v": 1, **looks})
    page.add_init_script(f"localStorage['patience:settings'] = {json.dumps(settings)}")
    page.goto(f"{url}#game={game_id}&deal=3&moves={','.join(map(str, game.moves))}")
    wait_until_ready(page)
    page.keyboard.press("Escape")
    page.evaluate("document.activeElement.blur()")
    page.wait_for_load_state("networkidle")
    yield page
    page.close()


def _table(
    browser: Browser, url: str, game_id: str, moves: int, height: int, **looks: str
) -> bytes:
    with _playing(browser, url, game_id, moves, (360, height, 2), **looks) as page:
        return page.screenshot(animations="disabled")


def _for_the_manifest(browser: Browser, url: str) -> None:
    for name, (game_id, screen) in FOR_THE_MANIFEST.items():
        with _playing(browser, url, game_id, 24, screen) as page:
            page.screenshot(path=SHIPPED / name, animations="disabled", quality=70)


def _side_by_side(browser: Browser, pictures: list[bytes], across: int, name: str) -> None:
    page = browser.new_page(viewport={"width": 372 * across + 12, "height": 100})
    images = "".join(_IMAGE.format(base64.b64encode(p).decode()) for p in pictures)
    page.set_content(f'<body style="display:flex;flex-wrap:wrap;gap:12px;margin:12px">{images}')
    page.screenshot(path=IMAGES / name, full_page=True, type="jpeg", quality=88)


def main() -> None:
    faces, backs, felts = (LOOKS[name] for name in ("face", "back", "felt"))
    with hosted(DIST) as url, chromium() as browser:
        games = [
            _table(browser, url, game, 40, 640) for game in ("klondike-3", "spider-2", "freecell")
        ]
        _side_by_side(browser, games, 3, "games.jpg")
        looks = [
            _table(browser, url, "klondike-3", 24, 520, face=face, back=back, felt=felt)
            for face, back, felt in zip(faces + faces[:1:-1], backs, felts, strict=True)
        ]
        _side_by_side(browser, looks, 3, "looks.jpg")
        _for_the_manifest(browser, url)


if __name__ == "__main__":
    main()
