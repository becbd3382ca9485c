"""The finish screen."""

from ui.kit.markup import Node, actions, button, el, facts, paragraph
from ui.screens.navigator import Navigator
from ui.screens.notes import Offer
from ui.screens.viewer import Viewer
from ui.session.session import Session
from ui.words import names
from ui.words.catalogue import Replaying, Result, Sharing

PETALS = 28


def finish_screen(session: Session, new_deal: Offer, viewer: Viewer, navigator: Navigator) -> Node:
    attempt = session.attempt
    figures = (
        (Result.MOVES, str(session.count)),
        (Result.TIME, names.duration(attempt.ms)),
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
    name = f"{names.game_name(session.entry)} · {names.deal_name(attempt.link())}"
    card = el(
        "div",
        "result-card",
        el("h2", "", Result.TITLE, id="result-title", tabindex="-1"),
        paragraph(name, "quiet"),
        facts(figures),
        button(*new_deal, "primary"),
        actions(
            button(Replaying.TITLE, viewer.replay_current),
            button(Sharing.TITLE, navigator.opener("share")),
        ),
    )
    burst = el("div", "burst", *petals, aria_hidden="true")
    return el("section", "result", burst, card, data_result="won", aria_labelledby="result-title")
