"""Touch that does what was meant, habits from the desktop, and what a newcomer is given."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.formats.links import Link
from engine.registry import GAMES
from tests.support.fake_page import FakePage, FakeStorage
from tests.support.reference import arranged, link, played, shortest_win, until_finish
from tests.support.tab import Tab
from tests.ui.test_faults import STORED
from tests.ui.test_table import Hands

DEAL, LINE = shortest_win("klondike-3")
START = link("klondike-3", DEAL)
SIZES = st.tuples(st.integers(160, 1400), st.integers(120, 1100))


def moves(tab):
    return [str(move) for move in tab.game.moves]


def desktop(storage=None, window=(1366, 768)):
    page = FakePage(storage)
    page.mouse, page.window, page.size = True, window, (window[0] - 100, window[1] - 54)
    return Tab(page=page)


def looks(tab):
    root = tab.page.dom["root"].attributes
    return root["data-hand"], root["data-face"]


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


def test_f2_deals_in_the_mode_on_the_table_even_with_single_keys_off():
    tab = Tab(link("spider-2", 1))
    tab.press("menu", "Settings", "Single-key", "Close")
    first = tab.attempt.id
    tab.key("F2")
    assert (tab.attempt.id != first, tab.attempt.game) == (True, "spider-2")


def test_only_a_new_profile_on_a_wide_screen_with_a_mouse_starts_as_a_desktop():
    tab = desktop()
    assert (looks(tab), looks(tab.reload())) == (("left", "classic"),) * 2
    assert "click" in tab.text()
    assert tab.page.dom.corner("s")[0] < tab.page.dom.corner("fC")[0]
    phone = Tab()
    phone.import_backup(tab.export())
    for other in (desktop(FakeStorage(STORED)), desktop(window=(700, 900)), phone):
        assert looks(other) == ("right", "minimal")


def test_the_illustrated_rules_follow_the_hand():
    def stock_and_waste(hand):
        tab = Tab(link("klondike-1", 1))
        tab.press("menu", f"Stock on the {hand}", "Rules")
        piles = [n for n in tab.nodes() if n.attributes.get("class", "").startswith("pile")]
        lefts = {
            kind: [
                int(p.style["margin"].split()[-1][:-2])
                for p in piles
                if kind in p.attributes["class"]
            ]
            for kind in ("stock", "waste")
        }
        return {stock > waste for stock, waste in zip(*lefts.values(), strict=False)}

    assert (stock_and_waste("right"), stock_and_waste("left")) == ({True}, {False})


@pytest.mark.parametrize("by_link", [False, True])
def test_the_first_three_deals_of_a_new_profile_are_easy(by_link):
    page = FakePage()
    page.pools = {"klondike-1": {"easy": [1, 2, 3, 4], "hard": list(range(10, 10_000))}}
    tab = Tab(link("klondike-1", 617) if by_link else "", page=page)
    grades = [] if by_link else [tab.attempt.grade]
    while len(grades) < 6:
        tab.reload().key("F2")
        grades.append(tab.attempt.grade)
    assert (grades[:3], "hard" in grades[3:]) == (["easy"] * 3, True)


def test_the_finish_screen_says_only_what_is_true():
    tab, said = Tab(), []
    for detour, seconds in (("s" * 9, 100), ("s" * 9, 100), ("", 200), ("", 50)):
        tab.follow(START)
        tab.play([*detour, LINE[0]])
        tab.wait(seconds)
        tab.play(LINE[1:])
        said.append(tab.text("result").partition(f"Deal {DEAL} ")[2].partition("Moves")[0].strip())
    assert said == [
        "Your first win in this mode",
        "",
        "Your fewest moves yet",
        "Your fastest win yet",
    ]
    assert tab.page.cascades == 4


def test_a_shared_win_is_someone_elses():
    tab = Tab(link("klondike-3", DEAL, LINE))
    for _ in range(2):
        assert tab.text("result").startswith("Someone else’s win")
        assert "0:00" not in tab.text("result")
        tab.press("undo", "redo")
    tab.press("Play this deal yourself")
    assert (tab.attempt.deal, tab.attempt.counts, moves(tab)) == (DEAL, True, [])


def test_switching_game_takes_two_taps_and_continues_the_game_with_moves_in_it():
    tab = Tab(link("spider-2", 5))
    tab.play("s")
    tab.key("F2")
    tab.press("menu", "FreeCell")
    assert (tab.attempt.game, tab.page.depth) == ("freecell", 0)
    tab.press("menu", "All Games", "Spider")
    assert tab.text("screen").count("Continue") == 1
    assert "Deal 5 · 1 move" in tab.text("screen")
    tab.press("Close", "menu", "Spider")
    assert (tab.attempt.deal, moves(tab)) == (5, ["s"])
    tab.press("new")
    labels = [node for node in tab.nodes() if node.tag == "label"]
    assert "2 suits" in [n.name for n in labels if "checked" in n.children[0].attributes]


def test_history_has_dates_and_statistics_a_trend():
    deal, line = until_finish("freecell")
    tab = Tab(link("freecell", deal))
    tab.press("menu", "Settings", "Send safe cards home in FreeCell", "Close")
    for game in range(7):
        tab.follow(link("freecell", deal))
        tab.play(line if game >= 5 else line[:1])
        tab.page.wall += 12 * 3600 * 1000
    tab.press("menu", "Statistics")
    assert "From 0% to 29% over your last 7 games" in tab.text("screen")
    tab.press("History")
    days = [node.words() for node in tab.nodes() if node.tag == "h3"]
    assert days == [f"{day} December 2026" for day in (26, 25, 24, 23)]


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
