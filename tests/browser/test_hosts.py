import json

from tests.support.reference import link

FIREFOX = "Mozilla/5.0 (X11; Linux x86_64; rv:140.0) Gecko/20100101 Firefox/140.0"
WORKERS = "navigator.serviceWorker.getRegistrations().then((all) => all.length)"
# As on iOS: sound starts only during a touch that has not moved.
STRICT_AUDIO = """let moved, tapping, state = "suspended";
  window.heard = [];
  addEventListener("touchstart", () => { moved = tapping = false; }, true);
  addEventListener("touchmove", () => { moved = true; }, true);
  addEventListener("touchend", () => { tapping = !moved; }, true);
  Object.defineProperty(AudioContext.prototype, "state", {get: () => state});
  AudioContext.prototype.resume = () => { if (tapping) state = "running"; };
  OscillatorNode.prototype.start = () => heard.push(state);
  OscillatorNode.prototype.stop = () => {};
  localStorage["patience:settings"] = '{"v": 1, "sound": true}';"""


def test_a_wrong_type_for_webassembly_still_starts(visit, host):
    host.types = {".wasm": "application/octet-stream"}
    player = visit()
    player.play("s")
    assert player.count() == 1


def test_on_loopback_the_worker_steps_aside_for_another_site(seat, host, site, tmp_path):
    player = seat(offline=True).visit(link("klondike-1", 617))
    player.sees("Ready to play offline")
    player.play("ss")
    host.hold("sw.js")  # A server that is there but does not answer.
    player.reload()
    assert player.page.evaluate("Boolean(navigator.serviceWorker.controller)")
    host.gate[1].set()

    (tmp_path / "index.html").write_text("<p>Another project")
    (tmp_path / "sw.js").write_text("// Its own worker.")
    (tmp_path / "manifest.webmanifest").write_text('"Its own manifest"')
    host.site = tmp_path
    player.page.reload()
    assert player.page.inner_text("body") == "Another project"
    manifest = player.page.evaluate("fetch('manifest.webmanifest').then((r) => r.json())")
    assert (manifest, player.page.evaluate(WORKERS)) == ("Its own manifest", 0)

    host.site = site
    assert player.visit().count() == 2
    player.page.wait_for_selector("html[data-offline]", state="attached")
    assert [path for path in host.requests if "screenshots" in path] == []


def test_firefox_is_asked_for_lasting_storage_only_when_it_may_prompt(visit):
    spy = "window.asked = 0; navigator.storage.persist = async () => asked++;"
    player = visit(script=spy, user_agent=FIREFOX)
    player.play("s")
    assert player.page.evaluate("patience.persist(false), asked") == 0
    assert player.page.evaluate("patience.persist(true), asked") == 1


def test_a_silent_tap_lets_a_later_drag_sound(visit):
    player = visit(link("klondike-1", 617), script=STRICT_AUDIO)
    player.press("Menu", "Close")
    player.play(["t3-t1"], drag=True)
    assert player.page.evaluate("heard") == ["running"]


def test_the_manifests_screenshots_have_the_sizes_that_it_states(seat, host, site):
    page = seat().page
    for picture in json.loads((site / "manifest.webmanifest").read_text())["screenshots"]:
        page.goto(host.url + picture["src"])
        size = page.locator("img").evaluate("(i) => `${i.naturalWidth}x${i.naturalHeight}`")
        assert size == picture["sizes"]
