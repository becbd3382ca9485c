from engine.solver import solve
from tests.browser.test_accessibility import AUDIT, AXE
from tests.browser.test_table import FAULTS, SIZES
from tests.support.player import PHONE
from tests.support.reference import link, played
from tests.ui.test_review import with_a_mistake


def test_lose_a_game_review_it_offline_retry_the_mistake_and_win(seat, host):
    deal, game, mistake = with_a_mistake("klondike-1")
    player = seat(offline=True).visit(link("klondike-1", deal))
    player.sees("Ready to play offline")
    host.stop()
    player.devtools.send("Network.clearBrowserCache")
    player.reload()
    player.play(game.moves)
    player.press("Coach", "Review this game")
    player.sees(f"move {mistake.move}. You chose", "#note", 60_000)
    assert player.page.locator("#arrows .better.shaft").count() > 0
    player.page.evaluate(AXE)
    assert player.page.evaluate(AUDIT) == []
    for size in (*SIZES, PHONE):
        player.resize(size)
        assert player.page.evaluate(FAULTS) == [], size

    chart = player.box(".chances")
    player.tap_at(chart["x"] + 2, chart["y"] + chart["height"] / 2)
    assert player.count() == 0
    player.press("Try again from here")
    player.play(mistake.better)
    player.sees("You found it", "#note")
    mended = played("klondike-1", deal, game.moves[: mistake.move - 1] + mistake.better)
    for move in solve(mended, nodes=2000).moves:
        if mended.entry.advice.finishing_moves(mended.position):
            break
        player.play([move])
        mended.play(move)
    player.press("Finish the game")
    player.has_won()
    player.press("Menu", "Statistics")
    player.sees("Deals played1Games won1")
