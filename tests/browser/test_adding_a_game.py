import shutil

from engine import Game
from tests.support import tundra
from tests.support.reference import link, visible
from tests.support.variant import append, copy_of_source
from tools import site as site_builder

DEALT = 'localStorage["patience:dealt:tundra"]'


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
