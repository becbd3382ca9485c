"""Pyramid, TriPeaks, Golf and Yukon in the built site."""

import pytest

from tests.support.player import DESKTOP, PHONE, SIDEWAYS
from tests.support.reference import link, shortest_win


@pytest.mark.parametrize(
    ("game_id", "size", "drag"),
    [
        ("pyramid", PHONE, False),
        ("tripeaks", SIDEWAYS, False),
        ("golf", DESKTOP, True),
        ("yukon", SIDEWAYS, False),
    ],
)
def test_it_is_hinted_proved_and_won_by_real_input(visit, game_id, size, drag):
    deal, line = shortest_win(game_id)
    player = visit(link(game_id, deal), size=size, touch=size != DESKTOP)
    player.sees("Winnable", "#status")
    player.press("Hint")
    player.sees("You could try", "#note")
    player.play(line[:3], drag=not drag)
    player.press("Coach", "Can I still win?")
    player.sees("Yes.", "#note")
    player.play(line[3:4])
    player.play(line[4:], drag=drag)
    player.has_won()
    player.press("Review")
    player.page.wait_for_selector(".review .chances")


def test_a_games_own_files_come_only_when_it_is_opened(seat):
    player, asked = seat(), []
    player.page.on("request", lambda request: asked.append(request.url))
    player.visit().press("Menu")
    assert not [url for url in asked if "golf" in url or "yukon" in url]
    player.press("Golf")
    player.sees("Golf", "#status")
    player.sees("Winnable", "#status")
    player.press("Hint")
    player.sees("You could try", "#note")
    assert {url.rpartition("/")[2] for url in asked if "golf" in url} == {"golf.json", "golf.zip"}


def test_games_that_were_never_opened_work_offline(seat, host):
    player = seat(offline=True).visit()
    player.sees("Ready to play offline")
    host.stop()
    player.devtools.send("Network.clearBrowserCache")
    player.reload()
    for title in ("Pyramid", "TriPeaks", "Golf", "Yukon"):
        player.press("Menu", title)
        player.sees(title, "#status")
        player.sees("Winnable", "#status")
        player.press("Hint")
        player.sees("You could try", "#note")
