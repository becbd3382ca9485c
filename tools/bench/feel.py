"""Taps, drags, memory and idling, on the built site with real touch."""

import json
from collections.abc import Iterator
from statistics import median, quantiles

from playwright.sync_api import Browser, CDPSession, Page

from engine import Game, Move
from engine.formats.links import Link
from engine.messages import Question, encode
from tools import pool
from tools.bench.stage import DIST, PHONE, chromium, hosted, slow_down, wait_until_ready
from tools.bench.veteran import profile_after

# Four times from the finger's lifting: until the page hears of it, until it has changed the cards,
# until the browser begins the frame in which they start to move, and until it has painted that.
_TIME_TAPS = """window.taps = [];
addEventListener("pointerup", ({ timeStamp }) => {
  const tap = [], mark = () => tap.push(performance.now() - timeStamp);
  taps.push(tap);
  mark();
  addEventListener("pointerup", mark, { once: true });
  requestAnimationFrame(() => {
    mark();
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = mark;
    port2.postMessage(0);
  });
}, true);"""
_STAGES = ("heard", "cards changed", "frame begun", "frame painted")
_POINT = """([pile, size]) => {
  const holder = document.querySelector(`[data-pile="${pile}"]`);
  const card = holder.children[holder.children.length - size];
  const box = (card ? holder.parentNode : holder).getBoundingClientRect();
  const [x, y = 0] = card ? card.style.translate.split(" ").map(parseFloat) : [0, 0];
  return [box.left + x + 12, box.top + y + 4];
}"""
_ONE_BOX = """<body style="margin:0;height:100vh;touch-action:none">
<div style="width:48px;height:68px;background:red;transition:translate 0.15s"></div>
<script>document.body.onpointerup = () => {
  document.querySelector("div").style.translate = `${taps.length % 2 * 100}px`;
};</script>"""
LOOK_MS = 1000  # A player looks at the table before the first tap.
PRESS_MS = 70  # How long a finger stays down.
_TOUCH = "Input.dispatchTouchEvent"
_ANIMATIONS_END = """Promise.allSettled(document.getAnimations().map((motion) => motion.finished)).then(
  () => new Promise((done) => requestAnimationFrame(() => setTimeout(done))))"""
_FRAMES = """() => {
  window.frames_ = [];
  let last;
  const tick = (now) => {
    if (last) frames_.push(now - last);
    last = now;
    requestAnimationFrame(tick);
  };
  requestAnimationFrame(tick);
}"""
_COUNT_WAKES = """window.wakes = 0;
for (const name of ["setTimeout", "setInterval", "requestAnimationFrame"]) {
  const real = window[name];
  window[name] = (run, ...rest) => real((...a) => { wakes += 1; run(...a); }, ...rest);
}"""


def _open(browser: Browser, url: str, script: str = _TIME_TAPS, rate: int = 4) -> Page:
    page = browser.new_page(viewport=PHONE, has_touch=True, service_workers="block")
    page.add_init_script(script)
    page.goto(url)
    wait_until_ready(page)
    slow_down(page, rate)
    return page


def _tap(page: Page, pile: str, size: int = 1) -> None:
    page.touchscreen.tap(*page.evaluate(_POINT, [pile, size]))


def _rested_tap(page: Page, devtools: CDPSession, x: float, y: float) -> None:
    devtools.send(_TOUCH, {"type": "touchStart", "touchPoints": [{"x": x, "y": y}]})
    page.wait_for_timeout(PRESS_MS)
    devtools.send(_TOUCH, {"type": "touchEnd", "touchPoints": []})
    # With no GPU, drawing this tap's animation would take the throttled core from the next.
    page.evaluate(_ANIMATIONS_END)


def _tap_times(page: Page, name: str) -> str:
    page.wait_for_timeout(LOOK_MS)
    taps = page.evaluate("taps")
    page.close()
    own = [changed - heard for heard, changed, *_ in taps]
    columns = zip((*_STAGES, "the page's own share"), (*zip(*taps, strict=True), own), strict=True)
    stages = (f"{stage} {median(ms):.1f} / {quantiles(ms, n=20)[-1]:.1f}" for stage, ms in columns)
    return f"{len(taps)} taps, slowed 4x, {name} (ms, median / 95%): {', '.join(stages)}"


def _bare_taps(browser: Browser, _url: str) -> Iterator[str]:
    """What the browser and the machine take, with next to no page."""
    page = browser.new_page(viewport=PHONE, has_touch=True)
    page.set_content(f"<script>{_TIME_TAPS}</script>{_ONE_BOX}")
    slow_down(page, 4)
    devtools = page.context.new_cdp_session(page)
    for _ in range(200):
        _rested_tap(page, devtools, 100, 300)
    yield _tap_times(page, "a page of one box")


def _taps(browser: Browser, url: str) -> Iterator[str]:
    for game_id in ("klondike-3", "freecell", "spider-4"):
        row = pool.read(pool.POOL, game_id)[0]
        settings = json.dumps({"v": 1, "auto-home:freecell": False})
        script = f"localStorage['patience:settings'] = '{settings}'; {_TIME_TAPS}"
        line = row["moves"].split()
        page = _open(browser, f"{url}#game={game_id}&deal={row['deal']}", script)
        devtools = page.context.new_cdp_session(page)
        page.wait_for_timeout(LOOK_MS)
        page.evaluate(_ANIMATIONS_END)
        for move in map(Move.parse, line):
            for pile, size in ((move.source, move.size), (move.target, 1))[: 1 + bool(move.target)]:
                _rested_tap(page, devtools, *page.evaluate(_POINT, [pile, size]))
        page.wait_for_selector(f'[data-moves="{len(line)}"]')
        yield _tap_times(page, game_id)


def _long_taps(browser: Browser, url: str) -> Iterator[str]:
    deal = f"{url}#game=klondike-1&deal=1"
    veteran = (
        f"Object.assign(localStorage, {json.dumps(profile_after(10_000).storage)}); {_TIME_TAPS}"
    )
    pages = {
        "a fresh game": _open(browser, deal, rate=1),
        "move 5,000": _open(browser, f"{deal}&moves={'s,' * 5000}", rate=1),
        "10,000 games on record": _open(browser, deal, veteran, rate=1),
    }
    for _ in range(100):
        for page in pages.values():
            _tap(page, "s")
    times = {
        name: median(page.evaluate("taps.map(([heard, changed]) => changed - heard)"))
        for name, page in pages.items()
    }
    for name, ms in times.items():
        pages[name].close()
        yield f"tap, {name}: {ms:.2f} ms, {ms / times['a fresh game']:.2f} x fresh"


def _drag(browser: Browser, url: str) -> Iterator[str]:
    run = [rank + "SH"[i % 2] for i, rank in enumerate("KQJT98765432A")]
    rest = [
        c.strip("<>") for p in Game.deal("freecell", 1).piles().values() for c in p if c not in run
    ]
    columns = [f"<{'> <'.join(rest[i : i + 3])}> {rest[i + 3]}" for i in range(0, 24, 4)]
    board = "\n".join([f"Talon: {' '.join(rest[24:])}", " ".join(run), *columns])
    page = _open(browser, url + Link("klondike-1", board=board).fragment())
    hard = encode(Question("solve", "klondike-3", 1))
    page.evaluate("(q) => new Promise((thinking) => patience.ask(q, 60, thinking))", hard)
    x, y = page.evaluate(_POINT, ["t1", 13])
    send = page.context.new_cdp_session(page).send
    send(_TOUCH, {"type": "touchStart", "touchPoints": [{"x": x, "y": y}]})
    page.evaluate(_FRAMES)
    for step in range(300):
        point = {"x": x + 10 + 5 * abs(step % 100 - 50), "y": y + step % 50}
        send(_TOUCH, {"type": "touchMove", "touchPoints": [point]})
    frames, lifted = page.evaluate("[frames_, document.querySelectorAll('.lifted').length]")
    page.close()
    smooth = sum(frame <= 17 for frame in frames) / len(frames)
    yield f"dragging {lifted} cards, slowed 4x, solver searching: {smooth:.1%} of frames in 17 ms"


def _memory(browser: Browser, url: str) -> Iterator[str]:
    page = _open(browser, url, "", rate=1)
    send = page.context.new_cdp_session(page).send
    for deal in range(1, 101):
        for _ in range(20):
            page.keyboard.press("d")
        page.keyboard.press("n")
        page.locator("#screen .primary").dispatch_event("click")
        if deal in (10, 50, 100):
            page.wait_for_timeout(800)
            send("HeapProfiler.collectGarbage")
            wasm = page.evaluate("patience.python.then((python) => python._module.HEAP8.length)")
            script, dom = send("Runtime.getHeapUsage")["usedSize"], send("Memory.getDOMCounters")
            yield (
                f"after {deal * 20} moves and {deal} deals: Python {wasm / 2**20:.1f} MB, "
                f"JavaScript {script / 2**20:.1f} MB, "
                f"{dom['nodes']} nodes, {dom['jsEventListeners']} listeners"
            )
    page.close()


def _idle(browser: Browser, url: str) -> Iterator[str]:
    page = _open(browser, url, _COUNT_WAKES, rate=1)
    _tap(page, "s")
    page.wait_for_timeout(2000)
    before = page.evaluate("wakes")
    page.wait_for_timeout(30_000)
    wakes, animations = page.evaluate("[wakes, document.getAnimations().length]")
    busy = f"{animations} animations, {len(page.workers)} workers"
    yield f"idle 30 s: {wakes - before} frames or timers, {busy}"


def measure() -> Iterator[str]:
    with hosted(DIST) as url, chromium() as browser:
        for part in (_bare_taps, _taps, _long_taps, _drag, _memory, _idle):
            yield from part(browser, url)
