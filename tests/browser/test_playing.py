import itertools

import pytest

from engine import Game
from tests.support.player import DESKTOP, PHONE, SIDEWAYS
from tests.support.reference import link, played, shortest_win, until_finish, visible

START = link("klondike-1", 617)


def test_a_first_visit_lands_on_a_dealt_table_that_names_no_hidden_card(visit):
    player = visit()
    table = player.table()
    assert [len(table[f"t{n}"]) for n in range(1, 8)] == [1, 2, 3, 4, 5, 6, 7]
    hidden = player.page.locator("#table [data-in]:not([data-card])")
    names = hidden.evaluate_all(
        "(all) => all.flatMap((c) => [c.textContent, ...c.getAttributeNames()])"
    )
    assert hidden.count() == 45
    assert set(names) == {"", "class", "style", "data-in", "data-depth", "aria-hidden"}
    assert hidden.locator("[aria-label]").count() == 0


@pytest.mark.parametrize(("game_id", "drag"), [("klondike-1", False), ("klondike-3", True)])
def test_win_by_touch(visit, game_id, drag):
    deal, line = shortest_win(game_id)
    player = visit(link(game_id, deal))
    player.press("Hint")
    player.play(line, drag)
    player.has_won()
    assert player.count() == len(line)
    player.sees(f"Moves{len(line)}Time", '[data-result="won"]')
    player.sees("Hints used1", '[data-result="won"]')


def test_selection_lights_and_hints(visit):
    player = visit(START)
    player.tap("t4")
    assert (player.marked("selected"), player.lit()) == (["3S"], ["t2"])
    player.tap("t5")
    player.tap("t5")
    assert player.table()["fD"] == ["AD"]
    player.press("Undo", "Hint")
    assert player.table() == visible(Game.deal("klondike-1", 617))
    assert (player.marked("hint"), player.marked("hint", "pile")) == (["AD", None], [None, "fD"])
    player.sees("You could try: ace of diamonds to its foundation.")


@pytest.mark.parametrize("tool", ["touch", "mouse", "pen"])
def test_a_dragged_card_keeps_its_offset_and_lands_on_a_third(visit, tool):
    player = visit(START, touch=tool == "touch", size=PHONE if tool == "touch" else DESKTOP)
    card, target = player.box('[data-card="3D"]'), player.box('[data-card="4S"]')
    dx, dy = target["x"] + target["width"] * 2 / 3 - card["x"], 30
    x, y, pen = card["x"] + 9, card["y"] + 40, tool == "pen"
    player.pointer("down", x, y, pen)
    player.pointer("move", x + dx, y + dy, pen)
    player.frames()
    carried = player.box('[data-card="3D"]')
    assert (carried["x"], carried["y"]) == pytest.approx((card["x"] + dx, card["y"] + dy), abs=1)
    assert player.lit() == ["t1"]
    player.pointer("up", x + dx, y + dy, pen)
    assert player.table()["t1"] == ["4S", "3D"]


def test_a_card_dropped_on_nothing_glides_back_from_where_it_was(visit):
    player = visit(START, reduced_motion="no-preference")
    player.wait_for_animations()
    home, (x, y) = player.box('[data-card="3D"]'), player.point("t3")
    player.page.evaluate("""addEventListener("transitionrun", ({target, propertyName}) => {
      const glide = target.getAnimations().find((a) => a.transitionProperty === "transform");
      if (propertyName === "transform") window.start = glide?.effect.getKeyframes()[0].transform;
    }); document.documentElement.style.setProperty("--pace", 10)""")
    player.drag_between((x, y), (x + 100, y + 300))
    player.until("window.start")
    assert player.page.evaluate("start") == "translate(100px, 300px)"
    player.wait_for_animations()
    assert player.box('[data-card="3D"]') == home


def test_an_interrupted_drag_puts_the_cards_back(visit):
    player = visit(START)
    second_finger = {
        "type": "touchStart",
        "touchPoints": [{"x": 30, "y": 170, "id": 0}, {"x": 200, "y": 560, "id": 1}],
    }
    for interrupt in (
        lambda: (player.pointer("cancel"), player.pointer("down", 200, 560)),
        lambda: player.page.evaluate("dispatchEvent(new Event('blur'))"),
        lambda: (player.resize(SIDEWAYS), player.resize(PHONE)),
        lambda: player.devtools.send("Input.dispatchTouchEvent", second_finger),
    ):
        home = player.box('[data-card="3D"]')
        player.pointer("down", *player.point("t3"))
        player.pointer("move", 30, 170)
        player.frames()
        assert player.lit() == ["t1"]
        interrupt()
        player.frames()
        assert (player.count(), player.lit(), player.box('[data-card="3D"]')) == (0, [], home)
        player.pointer("up")
        assert player.count() == 0
    player.play(["t3-t1"], drag=True)
    assert player.count() == 1


def test_fast_taps_during_animation_neither_zoom_nor_select_text(visit):
    player = visit(START, reduced_motion="no-preference", is_mobile=True)
    stock = player.point("s")
    for _ in range(30):
        player.tap_at(*stock)
    assert player.table() == visible(played("klondike-1", 617, "s" * 30))
    assert player.page.evaluate("[visualViewport.scale, String(getSelection())]") == [1, ""]


def test_two_thumbs_that_overlap_on_the_stock_each_draw(visit):
    player = visit(START)
    x, y = player.point("s")
    left, right = ({"x": x + dx, "y": y, "id": n} for n, dx in enumerate((-9, 9)))
    for kind, points in (("Start", [left]), ("Start", [left, right]), ("End", [])):
        event = {"type": f"touch{kind}", "touchPoints": points}
        player.devtools.send("Input.dispatchTouchEvent", event)
    assert player.count() == 2


def test_a_card_glides_and_the_one_under_it_flips(visit):
    player = visit(START, reduced_motion="no-preference")
    player.page.evaluate("""() => {
      window.motions = new Set();
      addEventListener("animationstart",
        (e) => motions.add(e.target.dataset.card + e.animationName));
    }""")
    player.play(["t3-t1"])
    player.until("motions.has('3Dglide') && motions.has('5Dflip')")


def test_the_draw_three_fan_survives_undo_and_reload(visit):
    deal, line = shortest_win("klondike-3")
    at = next(i for i, move in enumerate(line) if move.startswith("w-"))
    player = visit(link("klondike-3", deal, line[:at]))

    def fan():
        return [(card, player.box(f'[data-card="{card}"]')) for card in player.table()["w"][-3:]]

    before = fan()
    assert all(b[1]["x"] - a[1]["x"] >= 24 for a, b in itertools.pairwise(before))
    player.play("s" * 10)
    player.press(*["Undo"] * 10)
    player.play(line[at : at + 1])
    player.press("Undo")
    player.reload()
    assert fan() == before
    player.tap("w", -2)
    assert player.marked("selected") == []
    player.press("Redo")
    assert player.table() == visible(played("klondike-3", deal, line[: at + 1]))


def test_input_rotation_and_new_deal_during_finish(visit):
    deal, moves = until_finish("klondike-3")
    player = visit(link("klondike-3", deal, moves), reduced_motion="no-preference")
    player.press("Finish the game")
    left = sum(
        len(cards)
        for name, cards in played("klondike-3", deal, moves).piles().items()
        if name[0] == "t"
    )
    assert player.count() == len(moves) + left
    player.tap("fC")
    player.resize(SIDEWAYS)
    player.press("New", "New deal")
    assert sum(map(len, player.table().values())) == 52
    assert sum('"win":{' in value for value in player.storage().values()) == 1


def test_links_restart_and_the_way_back(visit):
    player = visit(START)
    player.play("sss")
    player.follow(link("klondike-3", 1, "ss"))
    assert player.table() == visible(played("klondike-3", 1, "ss"))
    player.play("s")
    player.reload()
    assert player.count() == 3
    player.press("New", "Restart")
    assert player.table() == visible(Game.deal("klondike-3", 1))
    player.press("Back to previous game")
    player.follow("#game=klondike-1&deal=banana")
    player.sees("“banana” is not a deal number")
    assert player.table() == visible(played("klondike-3", 1, "sss"))


def test_two_tabs_follow_each_other(seat):
    one = seat().visit(START)
    two = seat(beside=one).visit()
    one.play("ss")
    two.sees("2 moves", "#status")
    two.play("s")
    one.sees("3 moves", "#status")
