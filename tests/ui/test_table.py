import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine import Game
from engine.registry import GAMES
from tests.support.fake_page import FakePage
from tests.support.reference import (
    arranged,
    careless_play,
    link,
    played,
    shortest_win,
    visible,
)
from tests.support.tab import Tab
from ui.kit.canvas import Canvas
from ui.table.geometry import Spot
from ui.table.marks import Pointing
from ui.table.painter import TablePainter
from ui.table.view import TableView


class Hands:
    """A table with no app behind it, which lists the moves that gestures make."""

    def __init__(self, game):
        self.game, self.moves, self.refusals = game, [], []
        self.page = FakePage()
        self.canvas = Canvas(self.page)
        self.table = TableView(
            TablePainter(self.page, self.canvas), game.entry, game.position, self._report
        )
        self.gesture = self.table.gesture

    def _report(self, outcome):
        if outcome.move:
            self.moves.append(str(outcome.move))
        if outcome.refusal:
            self.refusals.append(str(outcome.refusal.reason))

    def drawn(self):
        self.table.draw()
        self.canvas.flush()
        return self.page.dom

    def point(self, pile, depth=-1):
        layout = self.table.layout
        points = layout.points(pile, self.game.position[self.game.rules.index[pile]])
        x, y = points[depth] if points else layout.places[pile]
        return x + 10, y + 3

    def press(self, start, dx=0, dy=0, slowly=False):
        self.gesture.down(1, *start)
        if slowly:
            self.gesture.hold()
        self.gesture.up(1, start[0] + dx, start[1] + dy)

    def tap(self, pile, depth=-1, **manner):
        self.press(self.point(pile, depth), **manner)

    def drag(self, start, end):
        self.press(start, end[0] - start[0], end[1] - start[1])

    def lit(self):
        return [pile.attributes["data-pile"] for pile in self.drawn().marked("data-lit")]


@pytest.fixture
def hands():
    return Hands(arranged("klondike-3", t1="<2C> 7H 6S", t2="8S", t3="8C", t4="AD", w="9C 5D 5H"))


def test_a_tap_selects_a_run_and_lights_its_destinations(hands):
    hands.tap("t1", 1)
    assert hands.lit() == ["t2", "t3"]
    hands.tap("t3")
    assert hands.moves == ["t1-t3x2"]


def test_a_second_tap_goes_home_or_clears(hands):
    for pile in ("t2", "t2"):
        hands.tap(pile)
    assert (hands.table.selected, hands.moves) == (None, [])
    for pile in ("t4", "t4"):
        hands.tap(pile)
    assert hands.moves == ["t4-fD"]


def test_an_illegal_tap_passes_the_selection_on_or_clears_it_in_silence(hands):
    hands.tap("t2")
    hands.tap("t4")
    assert hands.table.selected == Spot("t4", 0)
    hands.tap("t1", 0)
    assert (hands.table.selected, hands.moves, hands.refusals) == (None, [], [])


def test_only_the_top_of_the_fan_moves(hands):
    hands.tap("w", 1)
    assert hands.table.selected is None
    hands.tap("w")
    assert hands.lit() == ["t1"]


def test_a_card_dropped_on_any_foundation_goes_to_its_own(hands):
    hands.drag(hands.point("t4"), hands.point("fS"))
    assert hands.moves == ["t4-fD"]


def test_a_drop_that_overlaps_by_a_third_lands(hands):
    layout = hands.table.layout
    hands.press(hands.point("t1", 1), layout.pitch - layout.card.width * 2 / 3, 0)
    assert hands.moves == ["t1-t2x2"]


@given(st.integers(-11, 11), st.integers(-11, 11), st.booleans())
def test_sloppy_or_slow_taps_do_what_exact_ones_do(dx, dy, slowly):
    hands = Hands(arranged("klondike-1", t1="<2C> 7H 6S", t2="8S", s="<KD>"))
    for pile, depth in (("t1", 1), ("t2", 0), ("s", 0)):
        hands.tap(pile, depth, dx=dx, dy=dy, slowly=slowly)
    assert hands.moves == ["t1-t2x2", "s"]


def test_two_thumbs_that_overlap_make_two_taps(hands):
    first, second = hands.point("t1", 1), hands.point("t2")
    hands.gesture.down(1, *first)
    hands.gesture.down(2, *second)
    hands.gesture.up(1, *first)
    hands.gesture.up(2, *second)
    assert hands.moves == ["t1-t2x2"]


@pytest.mark.parametrize("game_id", GAMES)
def test_every_legal_move_is_lit_and_accepted_by_tap_and_by_drag(game_id):
    for length in (0, 10, 25, 60):
        game = careless_play(game_id, 4, length)
        for move in (move for move in game.legal_moves() if move.target):
            hands = Hands(game)
            hands.tap(move.source, -move.size)
            if move.target != game.rules.one_tap_target:
                assert move.target in hands.lit()
                hands.tap(move.target)
            hands.drag(hands.point(move.source, -move.size), hands.point(move.target))
            assert hands.moves == [str(move)] * 2


def test_a_second_tap_goes_to_a_cell_in_freecell_and_to_the_best_column_in_spider():
    for game, pile, move in (
        (arranged("freecell", t1="9C 5H", t2="6S", c1="KD"), "t1", "t1-c2"),
        (arranged("spider-2", t1="9H 5H", t2="6S", t3="6H", t4="7H 6H"), "t1", "t1-t4"),
    ):
        hands = Hands(game)
        hands.tap(pile)
        hands.tap(pile)
        assert hands.moves == [move]


def test_the_picked_card_decides_how_many_enter_an_empty_column():
    hands = Hands(arranged("spider-1", t1="<2S> 9S 8S 7S"))
    for depth in (1, 2, 3):
        hands.tap("t1", depth)
        hands.tap("t5")
    assert hands.moves == ["t1-t5x3", "t1-t5x2", "t1-t5"]


def test_freecell_names_the_limit_on_a_run():
    piles = {"c1": "KC", "c2": "KS", "c3": "KD", "t1": "QH JS TH 9S 8H 7S 6H 5S 4H"}
    piles |= {"t2": "QD", "t3": "AC", "t4": "AD", "t5": "AH", "t6": "2C"}
    hands = Hands(arranged("freecell", **piles))
    hands.drag(hands.point("t1", 1), hands.point("t2"))
    hands.drag(hands.point("t1", 5), hands.point("t7"))
    hands.drag(hands.point("t1", 4), hands.point("t7"))
    hands.table.show(arranged("freecell", **piles | {"c1": "QC", "t2": "KC"}).position)
    hands.tap("t1", 0)
    hands.tap("t2")
    assert hands.moves == ["t1-t2x8", "t1-t7x4"]
    assert [r.split("only ")[1] for r in hands.refusals] == [
        "4 cards there.",
        "8 cards there.",
    ]


def test_a_refused_deal_marks_the_gap_and_says_why():
    hands = Hands(
        arranged(
            "spider-1", **{f"t{n}": "KS" if n < 5 else "9S 8S" for n in range(1, 10)}, s="<2S>"
        )
    )
    hands.tap("s")
    assert "needs a card" in hands.refusals[0]
    assert "flagged" in hands.drawn().piles()["t10"].attributes["class"]


@pytest.mark.parametrize("size", [(680, 328), (320, 414)])
@pytest.mark.parametrize("column", ["t1", "t10"])
def test_holding_a_25_card_column_lets_every_card_be_read_and_picked(size, column):
    run = "KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S"
    hands = Hands(arranged("spider-1", **{column: f"<AS> {run} {run}"}))
    hands.page.size = hands.page.window = size
    hands.table.lay_out()
    for depth in range(1, 25):
        hands.tap(column, slowly=True)
        x, y = hands.drawn().corner(column, depth)
        assert 0 <= x <= size[0] - hands.table.layout.card.width
        hands.press((x + 10, y + 22))
        assert hands.table.selected == (Spot(column, depth) if depth > 12 else None)
        hands.table.release()


def looks(dom):
    """All that the table shows, apart from how each card got there."""
    return [
        (
            {name: value for name, value in node.attributes.items() if name != "data-motion"},
            node.style.get("translate"),
            node.label,
            node.words(),
        )
        for node in dom["table"].walk()
    ]


@given(st.sampled_from(list(GAMES)), st.randoms(use_true_random=True))
def test_a_table_patched_step_by_step_is_the_table_drawn_afresh(game_id, random):
    game = Game.deal(game_id, 1)
    hands = Hands(game)
    table = hands.table
    for _ in range(30):
        if moves := game.legal_moves():
            game.play(random.choice(moves))
            table.show(game.position)
        hands.drawn()
        pile = random.choice(list(table.rules.index))
        table.point_out(Pointing(game.position, random.choice([None, *game.legal_moves()])))
        table.focus(Spot(pile, random.randrange(20)))
        table.tap(table.cursor)
        patched = looks(hands.drawn())
        assert hands.page.dom.table() == visible(game)
        table.lay_out()
        table._painter.clear()
        assert patched == looks(hands.drawn())


def test_spider_shades_what_cannot_be_lifted_and_stacks_its_finished_suits():
    deal, line = shortest_win("spider-1")
    tab = Tab(link("spider-1", deal, line[:-12]))
    dom, game = tab.page.dom, played("spider-1", deal, line[:-12])
    assert "shaded" in dom["table"].attributes["class"]
    for column in game.rules.columns:
        cards = dom.piles()[f"t{column + 1}"].children
        free = ["free" in card.attributes["class"] for card in cards]
        assert (sum(free), free) == (game.rules.liftable(game.position, column), sorted(free))
    assert len({dom.corner(f"f{n}") for n in range(1, 9)}) == 1
    assert dom.corner("t1", 0)[1] < 10
    tab.press("menu", "Settings", "Shade blocked", "Close")
    assert "shaded" not in dom["table"].attributes["class"]
