"""Where a card goes when the player does not say where."""

import pytest

from engine import Move
from tests.support.reference import arranged, link, played
from tests.support.tab import Tab
from ui.table import selection
from ui.table.geometry import Spot

FULL_CELLS = ["t1-c1", "t2-c2", "t3-c3", "t4-c4"]


def send(tab, move, way):
    """Send off the card that a move starts with, without naming its target."""
    x, y = tab.page.dom.corner(move.source, -move.size)
    tab.wait(1)
    if way == "Enter twice":
        for _ in range(2):
            tab.inputs.activate(move.source, len(tab.table()[move.source]) - move.size)
    else:
        tab.taps(x + 4, y + 1, 1 if way == "one tap" else 2, mouse=way == "double click")


def table_for(way, fragment):
    tab = Tab(fragment)
    if way == "one tap":
        tab.press("menu", "Settings", "One-tap", "Close")
    return tab


@pytest.mark.parametrize("way", ["double tap", "double click", "one tap", "Enter twice"])
@pytest.mark.parametrize(("game_id", "deal"), [("yukon", 2), ("spider-1", 1), ("pyramid", 1)])
def test_a_hinted_card_goes_where_the_hint_points(game_id, deal, way):
    tab = table_for(way, link(game_id, deal))
    for made in range(12):
        tab.press("hint")
        hint = tab.pointed_out()
        if hint.target in ("", "d"):
            tab.play([hint])
        else:
            send(tab, hint, way)
        assert tab.game.moves[made:] == [hint]


def test_a_proved_move_is_followed_by_double_taps():
    tab = Tab(link("freecell", 1))
    for made in range(12):
        tab.key("w")
        tab.think()
        proved = tab.pointed_out()
        send(tab, proved, "double tap")
        assert tab.game.moves[made:] == [proved]


@pytest.mark.parametrize(
    ("game_id", "piles", "hint", "spot", "expected"),
    [
        ("klondike-1", {"fH": "AH 2H", "t1": "3S"}, "fH-t1", ("fH", 1), "fH-t1"),
        ("klondike-1", {"t1": "3S", "t2": "2H", "t3": "AC"}, "t2-t1", ("t3", 0), "t3-fC"),
        ("pyramid", {"p22": "5H", "p23": "8S", "p24": "8C"}, "p24-p22", ("p22", 0), "p22-p24"),
    ],
    ids=["off a foundation", "another card", "the other of a pair"],
)
def test_whose_move_a_hint_decides(game_id, piles, hint, spot, expected):
    game = arranged(game_id, **piles)
    assert str(selection.best(game.entry, game.position, Spot(*spot), Move.parse(hint))) == expected


@pytest.mark.parametrize("way", ["double tap", "double click", "one tap", "named"])
def test_full_cells_say_so(way):
    tab = table_for(way, link("freecell", 1, FULL_CELLS))
    game = played("freecell", 1, FULL_CELLS)
    stuck = {f"t{n}" for n in range(1, 9)} - {move.source for move in game.legal_moves()}
    move = Move(min(stuck), "c1")
    tab.play([move]) if way == "named" else send(tab, move, way)
    piles = tab.page.dom.piles().items()
    flagged = {name for name, pile in piles if "flagged" in pile.attributes["class"]}
    assert ("Every free cell is taken." in tab.text(), flagged) == (True, {"c1", "c2", "c3", "c4"})


def test_cells_are_not_blamed_while_one_is_free_or_for_a_card_that_is_in_one():
    for moves, move in ((FULL_CELLS[:3], "t5-c1"), (FULL_CELLS, "c2-c1")):
        game = played("freecell", 1, moves)
        assert game.rules.refusal(game.position, Move.parse(move)) is None
