"""Staying installed, stored and up to date, without ever getting in the way of a game."""

from typing import TYPE_CHECKING

from ui.markup import Node, button, el
from ui.text import Installing, Updating

if TYPE_CHECKING:
    from ui.app import App


class Upkeep:
    def __init__(self, app: "App") -> None:
        self._app = app
        self.offline_ready = False
        self.update_ready = False

    def hear(self, news: str) -> None:
        self.offline_ready |= news == "offline"
        self.update_ready |= news == "update"

    def after_move(self) -> None:
        """Browsers grant lasting storage by how much a site is used, so each win asks again."""
        app = self._app
        if app.play.game.won or not app.settings.flag("asked-to-persist"):
            app.settings.set("asked-to-persist", True)
            app.page.persist()

    def update(self) -> None:
        def refused(taken: bool) -> None:
            if not taken:
                self._app.notes.say(Updating.OTHER_TABS)

        self._app.navigator.close_all()
        self._app.page.update(refused)

    def offer(self) -> Node | None:
        """A line for between games: an update if there is one, or after a win, installing."""
        app = self._app
        play = app.play
        if self.update_ready and (play.game.won or not play.count):
            return _line(Updating.READY, button(Updating.NOW, self.update, "small"))
        if (
            play.game.won
            and not app.settings.flag("install-seen")
            and app.page.install_route() != "installed"
        ):
            return _line(Installing.OFFER, button(Installing.TITLE, self.show_install, "small"))
        return None

    def show_install(self) -> None:
        self._app.settings.set("install-seen", True)
        self._app.navigator.open("install")


def _line(words: str, action: Node) -> Node:
    return el("div", "note tip", el("p", "", words), action)
