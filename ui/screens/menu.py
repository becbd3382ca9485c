"""The menu."""

from collections.abc import Iterator
from functools import partial

from ui.markup import Child, Node, button, choice, el, icon
from ui.screens import Screen
from ui.text import (
    Backups,
    Boards,
    Choices,
    Daily,
    Dealing,
    Games,
    Help,
    History,
    Installing,
    Menu,
    Replay,
    Sharing,
    Statistics,
    Updating,
)


class View(Screen):
    title = Menu.TITLE
    sheet = True

    def body(self) -> Iterator[Child]:
        app = self.app
        opener = app.navigator.opener
        entries = (
            ("games", Games.TITLE, opener("games")),
            ("calendar", Daily.TITLE, opener("daily", app.play.rules.family)),
            ("pause", Dealing.UNFINISHED, opener("unfinished")),
            ("chart", Statistics.TITLE, opener("statistics")),
            ("clock", History.TITLE, opener("history")),
            ("play", Replay.THIS_GAME, app.dealer.replay_current),
            ("share", Sharing.TITLE, opener("share")),
            ("hash", Menu.OPEN, opener("open_deal")),
            ("new", Boards.TITLE, opener("board")),
            ("book", Help.TITLE, opener("rules")),
            ("sliders", Choices.TITLE, opener("settings")),
            ("box", Backups.TITLE, opener("backup")),
        )
        tiles = (
            _tile(symbol, label)._replace(on_click=action) for symbol, label, action in entries
        )
        yield el("div", "menu", *tiles)
        legend, hands = Choices.LOOKS["hand"]
        hand = choice(legend, hands, app.settings.look("hand"), partial(app.settings.set, "hand"))
        yield el("div", "filters", hand)
        upkeep = app.upkeep
        if upkeep.update_ready:
            yield button(Updating.FROM_MENU, upkeep.update, "primary")
        if app.page.install_route() != "installed":
            yield button(Installing.FROM_MENU, upkeep.show_install)
        licences = el("a", "", Menu.LICENCES, href="licences.txt", target="_blank")
        yield el(
            "p", "quiet", Menu.OFFLINE if upkeep.offline_ready else Menu.NOT_OFFLINE, " ", licences
        )


def _tile(symbol: str, label: str) -> Node:
    return el("button", "", icon(symbol), label, type="button")
