"""Pieces that several screens share."""

from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

from engine.games import GAMES, modes_of
from engine.records.attempt import Attempt
from ui import text
from ui.markup import Node, choice, el, paragraph, row
from ui.text import Dealing

if TYPE_CHECKING:
    from ui.app import App


def describe(attempt: Attempt) -> str:
    return f"{text.deal_name(attempt.link())} · {text.moves(attempt.at)}"


def resume_row(app: "App", attempt: Attempt, label: str = "") -> Node:
    name = text.game_name(GAMES[attempt.game])
    detail = f"{name} · {describe(attempt)}" if label else describe(attempt)
    return row(label or name, partial(app.dealer.resume, attempt.id), detail)


def mode_choice(app: "App", family: str, legend: str) -> Node | None:
    modes = {rules: rules.mode for rules in modes_of(family)}
    if len(modes) < 2:
        return None
    return choice(legend, modes, app.settings.mode(family), app.settings.set_mode)


def deal_choices(app: "App", family: str) -> Iterator[Node]:
    """What the next deal will be."""
    settings, grade = app.settings, app.settings.grade()
    kind = "winnable" if grade else "random"
    yield el(
        "div",
        "filters",
        mode_choice(app, family, Dealing.MODE),
        choice(Dealing.KIND, Dealing.KINDS, kind, partial(settings.set, "kind")),
        choice(Dealing.GRADE, Dealing.GRADES, grade, partial(settings.set, "grade"))
        if grade
        else None,
    )
    yield paragraph(f"{Dealing.PROMISES[kind]} {Dealing.NEXT_DEAL}", "quiet")
