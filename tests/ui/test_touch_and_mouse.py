"""Touches and clicks do what was meant."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.formats.links import Link
from engine.registry import GAMES
from tests.support.reference import arranged, link
from tests.support.tab import Tab
from tests.ui.test_table import Hands

SIZES = st.tuples(st.integers(160, 1400), st.integers(120, 1100))


def moves(tab):
    return [str(move) for move in tab.game.moves]


def resized(game, size):
    hands = Hands(game)
    hands.page.size = hands.page.window = size
    hands.table.lay_out()
    return hands


@given(st.sampled_from([name for name, entry in GAMES.items() if entry.rules.foundations]), SIZES)
def test_holding_an_empty_or_one_card_column_spreads_nothing(game_id, size):
    hands = resized(arranged(game_id, t2="<2S> <3S> <4S> KS"), size)
    for column in ("t1", "t2"):
        hands.tap(column, slowly=True)
        assert "dimmed" not in hands.drawn()["table"].attributes["class"]


@pytest.mark.parametrize("depth", range(8, 14))
def test_a_pause_before_dragging_from_a_tight_column_moves_the_run_that_was_pressed(depth):
    game = arranged("spider-1", t1="<AS> 2S 2S 2S 2S 2S 2S 2S 9S 8S 7S 6S 5S 4S")
    hands = resized(game, (690, 310))
    start, end = hands.point("t1", depth), hands.point("t5")
    hands.press(start, end[0] - start[0], end[1] - start[1], slowly=True)
    assert hands.moves == [f"t1-t5x{14 - depth}".removesuffix("x1")]


@pytest.mark.parametrize("size", [(360, 586), (690, 310), (1266, 714)])
def test_a_waste_card_that_is_put_back_is_not_played(size):
    game = arranged("klondike-3", w="9C 5D 5H", t6="6S", t7="6C")
    for dx, dy in ((0, 0.3), (0.2, 0.35), (-0.35, 0), (-0.4, 0.1)):
        hands = resized(game, size)
        (x, y), card = hands.point("w"), hands.table.layout.card
        hands.gesture.down(1, x, y)
        hands.gesture.move(1, x - 90, y + 90)
        hands.gesture.up(1, x + dx * card.width, y + dy * card.height)
        assert hands.moves == []


def test_with_one_tap_moves_a_double_tap_plays_one_card_and_the_stock_takes_every_tap():
    tab = Tab(link("klondike-1", 51))
    tab.press("menu", "Settings", "One-tap", "Close")
    x, y = tab.page.dom.corner("t3")
    tab.taps(x + 9, y + 9, 2)
    assert len(moves(tab)) == 1
    tab.wait(1)
    tab.taps(x + 9, y + 9, 1)
    assert [move[:2] for move in moves(tab)] == ["t3", "t3"]
    x, y = tab.page.dom.corner("s")
    tab.taps(x + 9, y + 9, 5)
    assert moves(tab)[2:] == ["s"] * 5


@pytest.mark.parametrize(
    ("mouse", "gap", "made"), [(True, 120, 1), (True, 900, 0), (False, 120, 0)]
)
def test_a_double_click_plays_a_card_onto_a_column(mouse, gap, made):
    tab = Tab(link("klondike-1", 617))
    x, y = tab.page.dom.corner("t3")
    tab.taps(x + 9, y + 9, 2, gap=gap, mouse=mouse)
    assert moves(tab) == ["t3-t1"][:made]


def test_a_right_click_sends_home_only_what_is_safe_as_one_undo():
    # Three hearts are due home, but the black twos may still need the three.
    rest = [r + s for r in "A23456789TJQK" for s in "CDHS" if r + s not in ("AH", "2H", "3H")]
    board = "3H 2H AH\n" + "".join(" ".join(rest[i::7]) + "\n" for i in range(7))
    tab = Tab(Link("freecell", board=board).fragment())
    tab.inputs.pointer("sweep", 0, 0, 0)
    assert (moves(tab), tab.table()["t1"][-1]) == (["t1-fH", "t1-fH"], "3H")
    tab.press("undo")
    assert moves(tab) == []
