"""Settings. Each applies at once."""

from collections.abc import Iterator
from functools import partial

from engine.games import FAMILIES
from ui.markup import Child, el, rows, switch
from ui.screens import Screen
from ui.text import Choices


class View(Screen):
    title = Choices.TITLE

    def body(self) -> Iterator[Child]:
        settings = self.app.settings
        games = [rules for rules in map(settings.mode, FAMILIES) if rules.auto_home is not None]
        yield el("h3", "", Choices.PLAY)
        yield rows(
            switch(
                Choices.ONE_TAP,
                Choices.ONE_TAP_NOTE,
                settings.flag("one-tap"),
                partial(settings.set, "one-tap"),
            ),
            *(
                switch(
                    Choices.AUTO_HOME.format(game=rules.title),
                    Choices.AUTO_HOME_NOTE,
                    settings.auto_home(rules),
                    partial(settings.set, f"auto-home:{rules.family}"),
                )
                for rules in games
            ),
        )
