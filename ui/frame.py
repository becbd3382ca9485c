"""Everything around the table: the status line, the note, the buttons and any open screen."""

from typing import TYPE_CHECKING

from ui import text
from ui.markup import Node, button, el
from ui.text import Playing

if TYPE_CHECKING:
    from ui.app import App


def draw(app: "App") -> None:
    page, play, screen = app.page, app.play, app.navigator.top
    page.show("status", _status(app))
    page.show("note", app.notes.view())
    page.show("finish", _finish_button(app))
    page.show("result", _result(app))
    page.mark("undo", {} if play.count else {"aria-disabled": "true"})
    page.mark("redo", {} if play.can_redo else {"aria-disabled": "true"})
    page.show("screen", screen.view() if screen else None)
    page.set_depth(app.navigator.depth)


def _status(app: "App") -> Node:
    play, attempt = app.play, app.play.attempt
    offline = Playing.OFFLINE if app.offline_ready and not attempt.moved else ""
    return el(
        "div",
        "status",
        el("h1", "", text.game_name(play.rules)),
        el("p", "deal", text.deal_name(attempt.deal, attempt.kind)),
        el("p", "count", text.moves(play.count), data_moves=str(play.count)),
        el("p", "offline", offline),
    )


def _finish_button(app: "App") -> Node | None:
    if not app.play.finishing_moves():
        return None
    return button(Playing.FINISH, app.controls.finish, "primary")


def _result(app: "App") -> Node | None:
    if not app.play.game.won:
        return None
    from ui.screens.result import finish_screen

    return finish_screen(app)
