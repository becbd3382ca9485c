import json
import shutil
from datetime import datetime

import pytest

from engine import Game
from engine.formats.daily import day_text
from tests.support import tundra
from tests.support.player import DESKTOP, SIDEWAYS
from tests.support.reference import hinted, link, played, shortest_win, visible
from tests.support.tab import Tab
from tests.support.variant import append, copy_of_source
from tools import site as site_builder

DEALT = 'localStorage["patience:dealt:tundra"]'


def test_win_freecell_by_touch_then_replay_it_and_carry_it_to_another_device(visit, tmp_path):
    deal, line = shortest_win("freecell")
    player = visit(link("freecell", deal))
    player.press("Menu", "Settings")
    player.choose("Send safe cards home in FreeCell", "switch")
    player.press("Close")
    player.play(line)
    player.has_won()

    player.press("New deal", "Menu", "History", "FreeCell", "Next", "Next", "Back")
    assert player.table() == visible(played("freecell", deal, line[:1]))
    player.press("Play")
    player.until("document.querySelector('[data-moves]').dataset.moves >= 3")
    player.press("Pause")
    slider = player.box('input[type="range"]')
    player.tap_at(slider["x"] + slider["width"] / 2, slider["y"] + slider["height"] / 2)
    at = player.count()
    assert abs(at - len(line) / 2) <= 1
    player.press("Take over")
    player.play(line[at : at + 1])
    assert player.table() == visible(played("freecell", deal, line[: at + 1]))

    player.press("Menu", "Backup")
    with player.page.expect_download() as download:
        player.press("Export a backup")
    download.value.save_as(tmp_path / "backup.json")
    other = visit(link("freecell", 2))
    other.press("Menu", "Backup")
    for outcome in ("1 more game", "0 more games"):
        other.page.set_input_files('input[type="file"]', tmp_path / "backup.json")
        other.sees(outcome)
    for device in (player, other):
        device.press("Back", "Statistics")
        device.sees(f"Deals played1Games won1Win rate100%Fewest moves{len(line)}")


@pytest.mark.parametrize(("touch", "size"), [(False, DESKTOP), (True, SIDEWAYS)])
def test_win_spider_with_the_eighth_suit(visit, touch, size):
    deal, line = shortest_win("spider-1")
    skipped = len(line) - 4 if touch else 0
    player = visit(link("spider-1", deal, line[:skipped]), touch=touch, size=size)
    player.play(line[skipped:], drag=not touch)
    player.has_won()
    assert player.count() == len(line)


def test_press_and_hold_spreads_a_tight_column(visit):
    game = hinted("spider-4", 4, 70)
    while not game.piles()["s"]:  # The notice that a game is over would move the columns.
        game.undo()
    column = max((f"t{n}" for n in range(1, 11)), key=lambda name: len(game.piles()[name]))
    player = visit(link("spider-4", 4, game.moves), size=SIDEWAYS)
    player.pointer("down", *player.point(column))
    player.page.wait_for_selector(".spread")
    player.pointer("up")
    upper, lower = (player.page.locator(".spread").nth(n).bounding_box() for n in (0, 1))
    assert lower["y"] - upper["y"] >= 24
    player.tap(column)
    assert player.marked("selected") == game.piles()[column][-1:]
    assert player.page.locator(".spread").count() == 0


def test_the_calendar_across_midnight(seat):
    day = next(d for d in range(20261201, 20261225) if hinted("klondike-1", d).won)
    line = hinted("klondike-1", day).moves
    tab = Tab(f"#game=klondike-1&daily={day_text(day)}")
    tab.play(line[:-2])
    begun = (
        f"if (!localStorage.length) Object.assign(localStorage, {json.dumps(tab.storage.items)})"
    )
    player = seat(timezone_id="Pacific/Auckland", touch=False, script=begun)
    player.page.clock.set_fixed_time(datetime.fromisoformat(f"{day}T23:58+13:00"))
    player.visit().press("Menu", "Daily deal")
    player.sees("can be unwinnable")
    player.press("Play today’s deal")
    player.play(line[-2:-1])
    player.page.clock.set_fixed_time(datetime.fromisoformat(f"{day + 1}T00:03+13:00"))
    player.play(line[-1:])
    player.press("Menu", "Daily deal")
    assert player.button(f"December {day % 100}, 2026, won in {len(line)} moves").is_visible()
    player.press("Play today’s deal")
    assert player.table() == visible(Game.deal("klondike-1", day + 1))


def test_back_closes_one_screen_at_a_time_and_switching_game_loses_nothing(visit):
    player = visit(link("klondike-1", 617))
    player.play("ss")
    player.press("Menu", "All Games", "Spider", "Rules")
    player.sees("Build eight runs")
    for title in ("Spider", "All Games"):
        player.page.go_back()
        player.sees(title, "#screen-title")
    player.page.go_forward()
    player.sees("Spider", "#screen-title")
    player.press("New deal")
    player.until("!history.state")
    player.play("s")
    player.press("Menu", "All Games", "Klondike", "Continue")
    assert player.count() == 2
    player.press("Menu", "Settings")
    player.reload()
    player.until("!history.state")
    assert (player.count(), player.page.locator("dialog[open]").count()) == (2, 0)
    player.page.go_back()
    assert player.page.url == "about:blank"


def test_share_uses_the_sheet_or_else_the_clipboard_and_the_link_pastes_back(visit):
    player = visit(link("freecell", 617), permissions=["clipboard-read", "clipboard-write"])
    player.play(["t1-c1"])
    player.press("Menu", "Share", "Share this position")
    player.sees("Copied.")
    url = player.page.evaluate("navigator.clipboard.readText()")
    assert url == player.url + link("freecell", 617, ["t1-c1"])
    player.page.evaluate(
        "() => { navigator.share = async (data) => { window.shared = data.url; }; }"
    )
    player.press("Share this deal")
    player.until(f"window.shared === '{player.url}{link('freecell', 617)}'")
    player.press("Back", "Number or link")
    player.page.get_by_label("Deal number or link").fill(url.replace("617", "1") + ".")
    player.page.keyboard.press("Enter")
    assert player.table() == visible(played("freecell", 1, ["t1-c1"]))


def test_a_new_game_costs_a_rules_file_a_registry_line_and_its_help(seat, host, tmp_path):
    source = copy_of_source(tmp_path / "source")
    shutil.copy(tundra.__file__, source / "engine" / "games")
    entry = "from engine.games import tundra\nGAMES['tundra'] = tundra.ENTRY\n"
    append(source / "engine" / "registry.py", entry)
    (source / "static/help/tundra.toml").write_text('[[section]]\ntitle="Goal"\ntext="Go north."')
    host.site = tmp_path / "site"
    site_builder.build(host.site, source)

    player = seat().visit()
    player.press("Menu", "All Games", "Tundra", "Rules")
    player.sees("Go north.")
    player.press("Back", "New deal")
    player.sees("No winnable deal was ready")
    for _ in range(8):  # A slow machine may prove none in one spell of searching.
        player.until(DEALT)
        if player.page.evaluate(f"JSON.parse({DEALT}).fresh.length"):
            break
        player.page.evaluate(f"delete {DEALT}")
        player.press("New", "New deal")
    player.press("New", "New deal")
    player.sees("Winnable", "#status")
    player.press("Coach", "Can I still win?")
    player.sees("Yes.", "#note")
    player.follow(link("tundra", 3))
    game = Game(tundra.ENTRY, tundra.ENTRY.rules.deal(3))
    while len(game.moves) < 8:
        player.press("Hint")
        assert game.piles()[game.hint().source][-1] in player.marked("hint")
        player.play([game.hint()], drag=len(game.moves) % 2)
        game.play(game.hint())
    player.reload()
    assert player.table() == visible(game)
