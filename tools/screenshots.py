"""`python -m tools.screenshots` redraws the pictures in docs/images from the built site."""

import base64
import json

from playwright.sync_api import Browser

from engine import Game
from tools.bench.stage import DIST, chromium, hosted, wait_until_ready
from tools.setup import ROOT
from ui.saves.settings import LOOKS

IMAGES = ROOT / "docs" / "images"
_IMAGE = '<img width="360" style="border-radius:16px" src="data:image/png;base64,{}">'


def _table(
    browser: Browser, url: str, game_id: str, moves: int, height: int, **looks: str
) -> bytes:
    game = Game.deal(game_id, 3)
    while len(game.moves) < moves and (move := game.hint()):
        game.play(move)
    page = browser.new_page(
        viewport={"width": 360, "height": height}, device_scale_factor=2, service_workers="block"
    )
    settings = json.dumps({"v": 1, **looks})
    page.add_init_script(f"localStorage['patience:settings'] = {json.dumps(settings)}")
    page.goto(f"{url}#game={game_id}&deal=3&moves={','.join(map(str, game.moves))}")
    wait_until_ready(page)
    page.keyboard.press("Escape")
    page.evaluate("document.activeElement.blur()")
    page.wait_for_load_state("networkidle")
    picture = page.screenshot(animations="disabled")
    page.close()
    return picture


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


if __name__ == "__main__":
    main()
