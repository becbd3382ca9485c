"""Someone at the built site, who uses the page hooks and real input."""

from playwright.sync_api import expect

from engine import Move
from ui.table.gesture import HOLD_MS

PHONE, SIDEWAYS, DESKTOP = (360, 740), (740, 360), (1366, 768)
SIZES = [(320, 568), PHONE, SIDEWAYS, (820, 1180), DESKTOP]

AFTER_FRAME = "new Promise((done) => requestAnimationFrame(() => setTimeout(done)))"
READ_TABLE = """() => {
  const piles = {};
  for (const pile of document.querySelectorAll("#table [data-pile]")) piles[pile.dataset.pile] = [];
  for (const card of document.querySelectorAll("#table [data-in]"))
    piles[card.dataset.in][Number(card.dataset.depth)] = card.dataset.card ?? null;
  return piles;
}"""
# A point on the part of a card that shows. A negative depth counts from the top card.
POINT = """([pile, depth]) => {
  const cards = [...document.querySelectorAll(`#table [data-in="${pile}"]`)];
  const index = depth < 0 ? cards.length + depth : depth;
  const box = (cards[index] ?? document.querySelector(`#table [data-pile="${pile}"]`))
    .getBoundingClientRect();
  const next = cards[index + 1]?.getBoundingClientRect();
  const width = next?.left > box.left ? next.left - box.left : box.width;
  const height = next?.top > box.top ? next.top - box.top : box.height;
  return [box.left + width / 2, box.top + Math.min(height, box.height) / 2];
}"""


class Player:
    def __init__(self, page, url, touch):
        self.page, self.url, self.touch = page, url, touch
        self.errors = []
        self.meets_errors = False  # The test causes some, and the last may be logged after it ends.
        self._devtools = None
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("console", lambda m: m.type in ("error", "warning") and self._logged(m.text))

    def _logged(self, text):
        if "blocked by Playwright" not in text:
            self.errors.append(text)

    @property
    def devtools(self):
        self._devtools = self._devtools or self.page.context.new_cdp_session(self.page)
        return self._devtools

    def visit(self, fragment=""):
        self.page.goto(self.url + fragment)
        return self.ready()

    def ready(self):
        self.page.wait_for_selector("html[data-ready]", state="attached")
        self.page.evaluate("patience.loadPart('dialogs')")  # So that a key opens one at once.
        return self

    def reload(self):
        self.page.reload()
        self.ready()

    def follow(self, fragment):
        """Open a link in the page that is already open."""
        self.page.evaluate(
            """(hash) => new Promise((done) => {
              addEventListener("hashchange", () => done(), {once: true});
              location.hash = hash;
            })""",
            fragment,
        )

    def resize(self, size):
        self.page.set_viewport_size({"width": size[0], "height": size[1]})
        self.frames()

    def frames(self):
        self.page.evaluate(
            "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"
        )

    def wait_for_animations(self):
        self.page.evaluate("Promise.allSettled(document.getAnimations().map((a) => a.finished))")

    def until(self, expression):
        """Wait for a condition. Playwright's own wait evaluates text, which our policy forbids."""
        self.page.evaluate(
            f"""async () => {{
              for (let i = 0; i < 6000; i++) {{
                if (await ({expression})) return;
                await new Promise(requestAnimationFrame);
              }}
              throw new Error("It never came true");
            }}"""
        )

    # Looking.

    def table(self):
        return self.page.evaluate(READ_TABLE)

    def count(self):
        return int(self.page.get_attribute("[data-moves]", "data-moves"))

    def marked(self, attribute, name="card"):
        found = self.page.locator(f"#table [data-{attribute}]")
        return found.evaluate_all("(all, name) => all.map((e) => e.dataset[name] ?? null)", name)

    def lit(self):
        return self.marked("lit", "pile")

    def box(self, selector):
        return self.page.locator(selector).bounding_box()

    def point(self, pile, depth=-1):
        return self.page.evaluate(POINT, [pile, depth])

    def sees(self, words, where="body", timeout=15_000):
        expect(self.page.locator(where)).to_contain_text(words, timeout=timeout)

    def has_won(self):
        expect(self.page.locator('[data-result="won"]')).to_be_visible()

    def storage(self):
        """Once the last tap has been saved, which is after its frame."""
        return self.page.evaluate(f"{AFTER_FRAME}.then(() => ({{...localStorage}}))")

    def button(self, name):
        """The button with this name, or failing that the one whose name starts with it."""
        place = self.page.locator("dialog[open]")
        place = place if place.count() else self.page
        exact = place.get_by_role("button", name=name, exact=True)
        return exact if exact.count() else place.get_by_role("button", name=name).first

    # Doing.

    def press(self, *names):
        for name in names:
            self._hit(self.button(name))
            if name == "Hint":  # On a slow machine it thinks first.
                self.page.wait_for_selector(".waiting", state="detached")

    def choose(self, name, role="radio"):
        self._hit(self.page.get_by_role(role, name=name).first)

    def _hit(self, target):
        target.tap() if self.touch else target.click()

    def tap_at(self, x, y):
        (self.page.touchscreen.tap if self.touch else self.page.mouse.click)(x, y)

    def tap(self, pile, depth=-1):
        self.tap_at(*self.point(pile, depth))

    def pointer(self, phase, x=0, y=0, pen=False):
        """One step of a drag: "down", "move", "up" or, by touch, "cancel"."""
        if self.touch and not pen:
            kind = {"down": "Start", "move": "Move", "up": "End", "cancel": "Cancel"}[phase]
            points = [{"x": x, "y": y}] if phase in ("down", "move") else []
            event = {"type": f"touch{kind}", "touchPoints": points}
            self.devtools.send("Input.dispatchTouchEvent", event)
            return
        kind = {"down": "mousePressed", "move": "mouseMoved", "up": "mouseReleased"}[phase]
        event = {"type": kind, "x": x, "y": y, "button": "left", "buttons": int(phase != "up")}
        tool = {"clickCount": 1, "pointerType": "pen" if pen else "mouse"}
        self.devtools.send("Input.dispatchMouseEvent", event | tool)

    def until_held(self):
        """Timers ring in order, so the page's own has rung by the time that this one does."""
        self.page.evaluate("(ms) => new Promise((held) => setTimeout(held, ms))", HOLD_MS)

    def drag_between(self, start, end, pen=False):
        self.pointer("down", *start, pen)
        self.pointer("move", *end, pen)
        self.pointer("up", *end, pen)

    def play(self, moves, drag=False):
        for move in moves:
            move = Move.parse(str(move))
            if not move.target:
                self.tap("s")
            elif drag:
                self.drag_between(self.point(move.source, -move.size), self.point(move.target))
            else:
                self.tap(move.source, -move.size)
                # A card for the waste or the discard pile goes at one tap, unless it is to pair.
                if move.target not in ("w", "d") or self.marked("selected"):
                    self.tap(move.target)
        self.page.evaluate(AFTER_FRAME)  # When the last move is saved and spoken.
