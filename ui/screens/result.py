"""The finish screen."""

from typing import TYPE_CHECKING

from ui import text
from ui.markup import Node, actions, button, el, facts, paragraph
from ui.text import Common, Replay, Result, Sharing

if TYPE_CHECKING:
    from ui.app import App

PETALS = 28


def finish_screen(app: "App") -> Node:
    play, attempt = app.play, app.play.attempt
    figures = (
        (Result.MOVES, str(play.count)),
        (Result.TIME, text.duration(attempt.ms)),
        (Result.HINTS, str(attempt.hints + attempt.proved)),
    )
    petals = (
        el(
            "i",
            data_suit="SHCD"[i % 4],
            style=f"--turn:{i * 137.5}deg;--far:{0.5 + i * 5 % 9 / 16}",
        )
        for i in range(PETALS)
    )
    name = f"{text.game_name(play.rules)} · {text.deal_name(attempt.link())}"
    card = el(
        "div",
        "result-card",
        el("h2", "", Result.TITLE, id="result-title", tabindex="-1"),
        paragraph(name, "quiet"),
        facts(figures),
        button(Common.NEW_DEAL, app.dealer.new_deal, "primary"),
        actions(
            button(Replay.TITLE, app.dealer.replay_current),
            button(Sharing.TITLE, app.navigator.opener("share")),
        ),
    )
    burst = el("div", "burst", *petals, aria_hidden="true")
    return el("section", "result", burst, card, data_result="won", aria_labelledby="result-title")
