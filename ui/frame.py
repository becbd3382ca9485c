"""Everything around the table: the status line, the note, the buttons and any open screen."""

from functools import lru_cache
from typing import TYPE_CHECKING

from engine.rules import Rules
from ui import text
from ui.markup import Node, button, el
from ui.text import Playing

if TYPE_CHECKING:
    from ui.app import App
    from ui.screens.replay import View as ReplayView


def draw(app: "App") -> None:
    page, screen = app.page, app.navigator.top
    replay = app.navigator.replay
    regions = _replay_regions(app, replay) if replay else _play_regions(app)
    for name in ("status", "note", "finish", "result", "bar"):
        page.show(name, regions.get(name))
    page.mark("controls", {"hidden": ""} if "bar" in regions else {})
    page.mark("undo", {} if app.play.count else {"aria-disabled": "true"})
    page.mark("redo", {} if app.play.can_redo else {"aria-disabled": "true"})
    page.show("screen", screen.view() if screen and not replay else None)
    page.set_depth(app.navigator.depth)


def _play_regions(app: "App") -> dict[str, Node | None]:
    play, attempt = app.play, app.play.attempt
    aside = "" if attempt.counts else Playing.UNCOUNTED
    if app.upkeep.offline_ready and not attempt.moved:
        aside = Playing.OFFLINE
    status = _status(
        play.rules, text.deal_and_kind(attempt), play.count, text.moves(play.count), aside
    )
    regions = {"status": status, "note": app.notes.view() or app.upkeep.offer() or _tip(app)}
    if play.game.won:
        from ui.screens.result import finish_screen

        regions["result"] = finish_screen(app)
    elif play.finishing_moves():
        regions["finish"] = button(Playing.FINISH, app.controls.finish, "primary")
    return regions


def _tip(app: "App") -> Node | None:
    if app.settings.flag("tip-seen") or app.play.count:
        return None
    return el(
        "div",
        "note tip",
        el("p", "", Playing.TIP),
        button(Playing.GOT_IT, app.dismiss_tip, "small"),
    )


def _replay_regions(app: "App", replay: "ReplayView") -> dict[str, Node | None]:
    status = _status(
        replay.game.rules, text.deal_name(replay.start), replay.at, replay.count(), replay.title
    )
    return {"status": status, "note": app.notes.view() or replay.scrubber(), "bar": replay.view()}


@lru_cache(maxsize=1)
def _status(rules: Rules, deal: str, moves: int, count: str, aside: str) -> Node:
    name, deal_line, aside_line = _fixed_lines(rules, deal, aside)
    count_line = Node("p", {"class": "count", "data-moves": str(moves)}, (count,))
    return Node("div", {"class": "status"}, (name, deal_line, count_line, aside_line))


@lru_cache(maxsize=1)
def _fixed_lines(rules: Rules, deal: str, aside: str) -> tuple[Node, Node, Node]:
    return el("h1", "", text.game_name(rules)), el("p", "deal", deal), el("p", "aside", aside)
