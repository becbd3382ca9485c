"""How to install the app on this device."""

from collections.abc import Iterator

from ui.markup import Child, button, el, paragraph
from ui.screens import Screen
from ui.text import Backups, Installing


class View(Screen):
    title = Installing.TITLE
    sheet = True

    def body(self) -> Iterator[Child]:
        app, route = self.app, self.app.page.install_route()
        yield paragraph(Installing.WHY)
        if route == "prompt":
            yield button(Installing.NOW, self._install, "primary")
        elif route == "ios":
            yield el("ol", "steps", *(el("li", "", step) for step in Installing.IOS_STEPS))
            yield paragraph(Installing.IOS_STORAGE)
            yield button(Backups.TITLE, app.navigator.opener("backup"))
        else:
            yield paragraph(Installing.MANUAL)

    def _install(self) -> None:
        self.app.page.install()
        self.app.navigator.close_all()
