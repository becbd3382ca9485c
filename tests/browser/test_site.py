import json
import zipfile

import pytest

from tests.support.player import Player
from tests.support.reference import DEALS, LINES, link
from tools.archives import sources
from tools.setup import ROOT

CHECK_ENGINE = """
import json, engine

def paths(game, length):
    if length == 1:
        return len(game.legal_moves())
    return sum(paths(game.branch([move]), length - 1) for move in game.legal_moves())

deals, lines = json.loads(rows)
found = []
for row in deals:
    game = engine.Game.deal(row["game"], row["deal"])
    piles = {name: " ".join(cards) for name, cards in game.piles().items() if cards}
    found.append([piles, [paths(game, n + 1) for n in range(len(row["paths"]))]])
for row in lines:
    game = engine.Game.deal(row["game"], row["deal"])
    choices = [len(game.legal_moves())]
    for move in row["moves"].split():
        game.play(move)
        choices.append(len(game.legal_moves()))
    found.append([game.won, " ".join(map(str, choices))])
json.dumps([engine.__file__, found])
"""


def test_the_unchanged_wheel_installs_with_micropip_and_reproduces_the_reference(visit, site):
    with zipfile.ZipFile(next(site.glob("app-*/*.whl"))) as wheel:
        shipped = {name: wheel.read(name) for name in wheel.namelist() if name.endswith(".py")}
    assert shipped == sources(ROOT, "engine")
    module = next(site.glob("app-*/engine-python.js")).relative_to(site).as_posix()
    answer = visit().page.evaluate(
        """async ([module, rows, code]) => {
          const python = await (await import(new URL(module, location))).startEnginePython();
          python.globals.set("rows", rows);
          return python.runPython(code);
        }""",
        [module, json.dumps([DEALS, LINES]), CHECK_ENGINE],
    )
    path, found = json.loads(answer)
    assert "site-packages" in path
    assert found == [[r["piles"], r["paths"]] for r in DEALS] + [
        [True, r["choices"]] for r in LINES
    ]


def test_reopen_and_play_with_the_server_stopped(seat, host):
    player = seat(offline=True).visit(link("klondike-1", 617))
    player.sees("Ready to play offline")
    player.play("ss")
    host.stop()
    player.devtools.send("Network.clearBrowserCache")
    again = seat(beside=player)
    player.page.close()
    again.visit()
    again.play(["t3-t1"])
    assert again.count() == 3


def test_chromium_would_install_it(playwright, launch_options, host, tmp_path):
    with playwright.chromium.launch_persistent_context(tmp_path, **launch_options) as context:
        player = Player(context.new_page(), host.url, touch=False).visit()
        assert player.devtools.send("Page.getInstallabilityErrors") == {"installabilityErrors": []}
        manifest = json.loads(player.devtools.send("Page.getAppManifest")["data"])
    assert manifest["display"] == "standalone"
    assert "maskable" in [icon.get("purpose") for icon in manifest["icons"]]


def test_the_progress_bar_waits_for_real_bytes(seat, host):
    release = host.hold(".wasm")
    player = seat()
    player.page.goto(host.url)
    player.until("document.querySelector('progress').value > 0")
    assert player.page.evaluate("document.querySelector('progress').value") < 0.2
    release.set()
    assert player.ready().page.locator("progress").count() == 0


@pytest.mark.parametrize("part", [".wasm", "page.zip", "pyodide.mjs", "core-", "pyscript.toml"])
def test_a_cut_off_download_explains_itself_and_retry_recovers(seat, host, part):
    host.cut = part
    player = seat()
    player.page.goto(host.url)
    player.sees("could not be downloaded")
    host.cut = ""
    player.press("Retry")
    player.ready().play("s")
    assert player.count() == 1
    player.meets_errors = True


def test_an_unsupported_browser_is_told_so(seat, host):
    player = seat(script="delete window.WebAssembly")
    player.page.goto(host.url)
    player.sees("This browser cannot run Patience")
    assert player.button("Retry").is_visible()
