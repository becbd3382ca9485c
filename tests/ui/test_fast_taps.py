"""What follows a tap waits for its frame. A finger that is down by then still gets its tap."""

import pytest

from tests.support.reference import link, played
from tests.support.tab import Tab

START = link("klondike-1", 617)


def inside(tab, pile):
    x, y = tab.page.dom.corner(pile)
    return x + 4, y + 4


@pytest.mark.parametrize("frame_comes", [True, False])
@pytest.mark.parametrize("pile", ["s", "t7"])
def test_a_note_that_takes_room_under_a_finger_does_not_cost_its_tap(pile, frame_comes):
    tab = Tab(START)
    tab.page.late_frames, tab.storage.room = [], 0
    tab.tap("s")
    point, before = inside(tab, pile), tab.page.dom.corner("t7")
    tab.inputs.pointer("down", 1, *point)
    tab.page.size = 360, 200
    if frame_comes:
        tab.page.late_frames.pop()()
    tab.inputs.pointer("up", 1, *point)
    assert "will not be kept" in tab.text()
    assert tab.page.dom.corner("t7") != before
    selected = [card.attributes["data-in"] for card in tab.page.dom.marked("data-selected")]
    assert (len(tab.table()["w"]), selected) == ((2, []) if pile == "s" else (1, ["t7"]))


def test_two_thumbs_that_overlap_each_make_their_tap():
    tab = Tab(START)
    point = inside(tab, "s")
    for thumb in (1, 2, 3):
        tab.inputs.pointer("down", thumb, *point)
    tab.inputs.pointer("up", 3, *point)
    assert tab.game.piles() == played("klondike-1", 617, "sss").piles()


def test_a_killed_page_loses_at_most_the_tap_in_flight():
    tab = Tab(START)
    tab.page.late_frames = []
    tab.play("sss")
    assert (len(tab.table()["w"]), len(tab.game.moves)) == (3, 2)
    tab.inputs.set_visible(False)
    assert len(tab.game.moves) == 3
