import json

import pytest

from engine import Move
from engine.registry import GAMES, families, modes_of
from tests.support.fake_page import app_files
from tests.support.reference import arranged, hinted, link, shortest_win
from tests.support.tab import Tab
from ui.shell.keyboard import key_meant, repeats
from ui.table import cursor
from ui.table.geometry import Spot
from ui.table.layout import Layout
from ui.words import speech


@pytest.mark.parametrize("family", families(), ids=lambda family: family.name)
def test_every_pictured_move_is_as_legal_as_its_caption_says(family):
    sections = json.loads(app_files()[f"help/{family.name}.json"])
    pictures = [p for section in sections for p in section.get("picture", ()) if "move" in p]
    assert {picture["legal"] for picture in pictures} == {True, False}
    for picture in pictures:
        for game_id in [picture["game"]] if "game" in picture else [m.id for m in modes_of(family)]:
            game = arranged(game_id, **picture["piles"], **picture.get("others", {}))
            assert (Move.parse(picture["move"]) in game.legal_moves()) == picture["legal"], picture
    tab = Tab(link(modes_of(family)[0].id, 1))
    tab.press("menu", "Rules")
    captions = [node.words() for node in tab.nodes() if node.tag == "figcaption"]
    assert sum(c.startswith("Not allowed") for c in captions) == sum(
        not p["legal"] for p in pictures
    )


def walk_to(tab, spot):
    """By the fewest arrows, and then Enter."""
    game = tab.game
    layout = Layout(game.rules.piles, *tab.page.size)
    routes = [(tab.cursor(), [])]
    for at, keys in routes:
        if at.pile == spot.pile and (spot.depth in (-1, at.depth) or spot.pile == "s"):
            for key in [*keys, "Enter"]:
                tab.key(key)
            return
        for way in ("Left", "Right", "Up", "Down"):
            moved = cursor.moved(game.rules, game.position, layout, at, way)
            moved = cursor.resting(game.rules, game.position, moved)
            if all(moved != met for met, _ in routes):
                routes.append((moved, [*keys, f"Arrow{way}"]))
    raise AssertionError(f"The arrows cannot reach {spot}")


@pytest.mark.parametrize("game_id", GAMES)
def test_every_game_can_be_won_with_arrows_and_enter(game_id):
    deal, line = shortest_win(game_id)
    tab = Tab(link(game_id, deal))
    tab.press("menu", "Settings", "Send safe cards home in FreeCell", "Close")
    for move in map(Move.parse, line):
        walk_to(tab, Spot(move.source, len(tab.table()[move.source]) - move.size))
        if move.target not in ("", GAMES[game_id].advice.one_tap_target):
            walk_to(tab, Spot(move.target))
    assert tab.text("speech") == f"You won, in {len(line)} moves."


def test_single_keys_can_be_turned_off_and_the_undo_keys_stay():
    tab = Tab(link("klondike-1", 617))
    tab.key("d")
    tab.press("menu", "Settings", "Single-key", "Close")
    assert not tab.key("d")
    tab.key("z", control=True)
    assert tab.text("speech") == "Undone: draw from the stock."
    tab.key("Z", control=True)
    assert len(tab.game.moves) == 1


@pytest.mark.parametrize(
    ("layout", "typed", "code", "shift", "meant"),
    [
        ("Hindi", "\u094d", "KeyD", False, "d"),
        ("Hindi", "\u0967", "Digit1", False, "1"),
        ("Hindi", "\u092f\u093c", "Slash", True, "?"),
        ("Thai", "\u0e49", "KeyH", False, "h"),
        ("Thai", "/", "Digit2", False, "2"),
        ("Thai", "?", "KeyM", True, "?"),
        ("Russian", "Я", "KeyZ", True, "Z"),
        ("Russian", "?", "Digit7", True, "?"),
        ("AZERTY", "é", "Digit2", False, "2"),
        ("AZERTY", "2", "Digit2", True, "2"),
        ("AZERTY", "a", "KeyQ", False, "a"),
        ("AZERTY", ",", "KeyM", False, ","),
        ("BÉPO", "é", "KeyW", False, "é"),
        ("Caps Lock", "Z", "KeyZ", False, "z"),
        ("Number pad", "ArrowLeft", "Numpad4", False, "ArrowLeft"),
    ],
)
def test_shortcuts_on_other_layouts(layout, typed, code, shift, meant):
    assert key_meant(typed, code, shift=shift) == meant


def test_only_arrows_undo_and_redo_repeat():
    keys = ["ArrowUp", "Enter", " ", "F2", "Escape", *"acdfhmnruwyzZ1?"]
    assert [key for key in keys if repeats(key, control=False)] == ["ArrowUp", "r", "u"]
    assert [key for key in keys if repeats(key, control=True)] == ["ArrowUp", "y", "z", "Z"]


def test_what_is_said():
    tab = Tab(link("klondike-1", 617))
    tab.tap("t3")
    assert tab.text("speech") == "Selected the three of diamonds. It can go to: column 1."
    tab.tap("t1")
    assert tab.text("speech") == (
        "Three of diamonds to the four of spades in column 1. "
        "Now showing five of diamonds on column 3."
    )
    label = tab.page.dom.piles()["t1"].children[0].children[0].label
    assert label == "four of spades, column 1, one card on it"


@pytest.mark.parametrize("game_id", ["klondike-3", "spider-4"])
def test_a_face_down_card_is_never_named(game_id):
    tab = Tab(link(game_id, 4))
    for move in hinted(game_id, 4, 40).moves:
        before = tab.game.position
        tab.play([move])
        rules, cards = tab.game.rules, b"".join(before + tab.game.position)
        seen = {speech.card_name(rules, card) for card in cards}
        unseen = {speech.card_name(rules, card) for card in rules.deck.cards} - seen
        table = [(node.attributes, node.label) for node in tab.page.dom["table"].walk()]
        said = (tab.text("speech") + repr(table)).lower()
        assert [name for name in unseen if name in said] == []


def test_sounds_and_haptics_are_off_until_asked_for():
    tab = Tab(link("klondike-1", 617))
    tab.play("s")
    assert tab.page.cues == []
    tab.press("menu", "Settings", "Haptics", "Close")
    tab.play(["t5-fD"])
    assert tab.page.cues[-1] == ("home", False, True)


def test_the_tip_goes_for_good():
    tab = Tab()
    assert "Tap a card" in tab.text()
    tab.press("Got it")
    assert tab.reload().text() == ""
