"""The menu."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from ui.kit.markup import Child, Node, button, choice, el, icon
from ui.saves.settings import Settings
from ui.screens.dialog import Dialog
from ui.screens.installation import Installation
from ui.screens.navigator import Navigator
from ui.screens.viewer import Viewer
from ui.words.catalogue import (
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
    Replaying,
    Sharing,
    Statistics,
    Updating,
)


@dataclass
class MenuDialog(Dialog):
    settings: Settings
    viewer: Viewer
    installation: Installation
    navigator: Navigator

    title = Menu.TITLE
    sheet = True

    def body(self) -> Iterator[Child]:
        opener = self.navigator.opener
        entries = (
            ("games", Games.TITLE, opener("games")),
            ("calendar", Daily.TITLE, opener("daily")),
            ("pause", Dealing.UNFINISHED, opener("unfinished")),
            ("chart", Statistics.TITLE, opener("statistics")),
            ("clock", History.TITLE, opener("history")),
            ("play", Replaying.THIS_GAME, self.viewer.replay_current),
            ("share", Sharing.TITLE, opener("share")),
            ("hash", Menu.OPEN, opener("open-deal")),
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
        hand = choice(legend, hands, self.settings.look("hand"), partial(self.settings.set, "hand"))
        yield el("div", "filters", hand)
        installation = self.installation
        if installation.update_ready:
            yield button(Updating.FROM_MENU, installation.update, "primary")
        if not installation.installed:
            yield button(Installing.FROM_MENU, installation.show_install)
        licences = el("a", "", Menu.LICENCES, href="licences.txt", target="_blank")
        yield el(
            "p",
            "quiet",
            Menu.OFFLINE if installation.offline_ready else Menu.NOT_OFFLINE,
            " ",
            licences,
        )


def _tile(symbol: str, label: str) -> Node:
    return el("button", "", icon(symbol), label, type="button")
