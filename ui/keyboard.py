"""What keys do while no screen is open."""

from functools import partial
from typing import TYPE_CHECKING

from ui.markup import Action
from ui.table.cursor import TOP_CARD
from ui.table.layout import Spot

if TYPE_CHECKING:
    from ui.app import App

_BUTTONS = {
    "h": "hint",
    "u": "undo",
    "r": "redo",
    "c": "coach",
    "n": "new",
    "m": "menu",
    "?": "keys",
}
_WITH_CONTROL = {"z": "undo", "Z": "redo", "y": "redo"}


def action_for(app: "App", key: str, *, control: bool, on_button: bool) -> Action | None:
    """None leaves the key to the browser. A letter is upper case only with Shift."""
    table, replay = app.table, app.navigator.replay
    if replay:
        steps = {"ArrowLeft": replay.at - 1, "ArrowRight": replay.at + 1}
        if key in steps and not control:
            return partial(replay.seek, steps[key])
        return app.navigator.back if key == "Escape" else None
    if app.navigator.depth:
        return None
    if control:
        return partial(app.controls.press, _WITH_CONTROL[key]) if key in _WITH_CONTROL else None
    if key.startswith("Arrow"):
        return partial(table.move_cursor, key.removeprefix("Arrow"))
    if key in ("Enter", " "):
        return None if on_button else partial(table.activate, table.cursor)
    if key == "Escape":
        return app.controls.let_go
    return _single_key(app, key.lower()) if app.settings.flag("keys", default=True) else None


def _single_key(app: "App", key: str) -> Action | None:
    table = app.table
    if key in _BUTTONS:
        return partial(app.controls.press, _BUTTONS[key])
    if key == "d" and "s" in table.rules.index:
        return partial(table.tap, Spot("s"))
    if key == "f" and app.play.finishing_moves():
        return app.controls.finish
    if key == "w":
        return app.coach.show_move
    column = "t10" if key == "0" else f"t{key}"
    return partial(table.focus, Spot(column, TOP_CARD)) if column in table.rules.index else None
