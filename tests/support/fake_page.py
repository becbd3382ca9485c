"""The app on CPython: a page that only remembers what it was told."""

import json
from functools import cache, reduce

from engine import Move
from engine.records.stats import Totals
from engine.solver.service import Service
from tools.content import help_files, pool_index, pool_lines
from tools.setup import ROOT
from ui.app import App
from ui.markup import Node
from ui.page import StorageError
from ui.table.layout import Spot

TODAY = 20261225
POOLS = json.loads(pool_index(ROOT))


@cache
def app_files():
    return help_files(ROOT) | pool_lines(ROOT)


class FakeStorage:
    def __init__(self, items=None):
        self.items = dict(items or {})
        self.before_write = lambda: None
        self.blocked = False

    def _reach(self):
        if self.blocked:
            raise StorageError
        return self.items

    def get(self, key):
        return self._reach().get(key)

    def put(self, key, value):
        self.before_write()
        self._reach()[key] = value

    def remove(self, key):
        self.before_write()
        self._reach().pop(key, None)

    def keys(self):
        return list(self._reach())


class FakeTable:
    def __init__(self):
        self.dimensions = (360, 586)
        self.scene = None

    def size(self):
        return self.dimensions

    def draw(self, scene, order):
        self.scene = scene

    def focus(self):
        pass

    def clear(self):
        self.scene = None

    def drag(self, cards, dx, dy):
        self.dragged = (bytes(cards), dx, dy)


class FakePage:
    def __init__(self, storage, tab_storage):
        self.storage, self.tab_storage = storage, tab_storage
        self.table = FakeTable()
        self.wall, self.elapsed, self.day = 1_798_000_000_000, 0, TODAY
        self.regions, self.marks, self.timers = {}, {}, {}
        self.shared, self.cues = [], []
        self.pools = POOLS
        self.asked, self.questions = None, 0
        self.solver_works, self.solver_seconds = True, 99

    def now(self):
        return self.wall + self.elapsed

    def ticks(self):
        return self.elapsed

    def today(self):
        return self.day

    def address(self):
        return "https://example.org/patience/"

    def show(self, region, content):
        self.regions[region] = content

    def mark(self, element, attributes):
        self.marks[element] = attributes

    def flush(self):
        pass

    def set_depth(self, screens):
        self.depth = screens

    def set_timer(self, name, ms, action):
        self.timers[name] = action

    def cancel_timer(self, name):
        self.timers.pop(name, None)

    def share(self, url, done):
        self.shared.append(url)
        done("copied")

    def download(self, name, content):
        self.downloaded = content

    def fetch(self, path, done):
        done(app_files()[path].decode())

    def cue(self, name, sound, haptics):
        self.cues.append((name, sound, haptics))

    def persist(self):
        pass

    def install_route(self):
        return "installed"

    def copy(self, text, done):
        self.share(text, done)

    def pool(self, game_id):
        return self.pools.get(game_id, {})

    def ask_solver(self, question, seconds, hear):
        self.asked = question, hear
        self.questions += 1

    def cancel_solver(self):
        self.asked = None


def walk(node):
    if isinstance(node, Node):
        yield node
        for child in node.children:
            yield from walk(child)


def words(node):
    if isinstance(node, Node):
        if "aria-hidden" in node.attributes:
            return ""
        return " ".join(filter(None, map(words, node.children)))
    return node or ""


class Tab:
    """One open copy of the app. Tabs that share `storage` are in the same browser."""

    def __init__(self, fragment="", storage=None):
        self.storage = storage or FakeStorage()
        self.page = FakePage(self.storage, FakeStorage())
        self.app = App(self.page, fragment)

    def reload(self):
        self.app = App(self.page)
        return self

    @property
    def game(self):
        return self.app.play.game

    @property
    def attempt(self):
        return self.app.play.attempt

    def text(self, region="note"):
        return words(self.page.regions[region])

    def nodes(self):
        regions = self.page.regions
        shown = [regions["screen"]] if regions["screen"] else regions.values()
        return [node for region in shown for node in walk(region)]

    def do(self, action, *arguments):
        self.app.on_input(lambda: action(*arguments))

    def follow(self, fragment):
        self.do(self.app.dealer.open_link, fragment)

    def press(self, *names):
        """Press fixed buttons by id, and others by the start of their name."""
        for name in names:
            if name.islower():
                self.do(self.app.controls.press, name)
                continue
            named = [
                n for n in self.nodes() if n.attributes.get("aria-label", words(n)).startswith(name)
            ]
            targets = [n for n in named if n.on_click] or [
                child for n in named if n.tag == "label" for child in walk(n) if child.on_click
            ]
            assert targets, f"no button {name!r}"
            self.do(targets[0].on_click)

    def type(self, value):
        self.do(next(node.on_input for node in self.nodes() if node.on_input), value)

    def tap(self, pile, depth=-1):
        size = len(self.game.piles()[pile]) if depth < 0 else 0
        self.do(self.app.table.tap, Spot(pile, size + depth))

    def play(self, moves):
        for move in map(Move.parse, map(str, moves)):
            self.tap(move.source, -move.size)
            if move.target:
                self.tap(move.target)

    def wait(self, seconds):
        self.page.elapsed += seconds * 1000

    def totals(self):
        return reduce(Totals.plus, self.app.shelf.totals().values(), Totals())

    def export(self):
        self.press("menu", "Backup", "Export", "Close")
        return self.page.downloaded.encode()

    def import_backup(self, content):
        """Returns what the screen then says."""
        self.press("menu", "Backup")
        self.do(next(node.on_file for node in self.nodes() if node.on_file), content)
        said = self.text("screen")
        self.press("Close")
        return said

    def think(self):
        """Let the worker answer the question that it has been asked, if any."""
        if not self.page.asked:
            return
        (question, hear), self.page.asked, answer = self.page.asked, None, None
        if self.page.solver_works:
            service = Service()
            service.ask(json.dumps(question), self.page.solver_seconds)
            answer = json.loads(next(filter(None, iter(service.think, ""))))
        self.app.on_event(lambda: hear(None, answer))

    def ask(self, question):
        self.press("coach", question)
        self.think()
