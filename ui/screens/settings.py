"""Settings. Each applies at once."""

from collections.abc import Callable, Iterator
from functools import partial

from engine.cards import FACE_DOWN
from engine.games import FAMILIES, GAMES
from ui.markup import Child, Node, choice, el, icon, row, rows, switch
from ui.screens import Screen
from ui.screens.pictures import loose_cards, some_piles
from ui.text import Choices, Keys

_SAMPLE = {"t1": "<2C> <3C> KS", "t2": "<4C> QH JC", "t3": "TD 9S 8H", "t4": "7C", "t5": "AD"}


class View(Screen):
    title = Choices.TITLE

    def body(self) -> Iterator[Child]:
        settings, rules = self.app.settings, next(iter(GAMES.values()))
        yield el("div", "felt preview", some_piles(rules, _SAMPLE, settings.look("face")))
        pair = bytes(map(rules.deck.card, ("QD", "7C")))
        back = bytes((FACE_DOWN,))
        yield self._look("face", lambda face: loose_cards(rules, pair, "pair", data_face=face))
        yield self._look("back", lambda name: loose_cards(rules, back, "single", data_back=name))
        yield self._look("felt", lambda name: el("span", "felt cloth", data_felt=name))
        yield from map(self._look, ("theme", "hand", "pace"))
        games = [rules for rules in map(settings.mode, FAMILIES) if rules.auto_home is not None]
        yield el("h3", "", Choices.PLAY)
        yield rows(
            self._switch("one-tap"),
            *(
                switch(
                    Choices.AUTO_HOME.format(game=rules.title),
                    Choices.AUTO_HOME_NOTE,
                    settings.auto_home(rules),
                    partial(settings.set, f"auto-home:{rules.family}"),
                )
                for rules in games
            ),
            self._switch("sound"),
            self._switch("haptics"),
            self._switch("keys", default=True),
        )
        yield rows(row(Keys.TITLE, self.app.navigator.opener("keys"), lead=icon("keys")))

    def _look(self, name: str, sample: Callable[[str], Node] | None = None) -> Node:
        settings, (legend, names) = self.app.settings, Choices.LOOKS[name]
        options: dict[str, Child] = {
            value: el("span", "swatch", sample(value), label) if sample else label
            for value, label in names.items()
        }
        classes = f"segments swatches {name}s" if sample else "segments"
        return choice(legend, options, settings.look(name), partial(settings.set, name), classes)

    def _switch(self, name: str, *, default: bool = False) -> Node:
        def turn(on: bool) -> None:
            self.app.settings.set(name, on)
            if on and name in ("sound", "haptics"):
                self.app.controls.cue("place")

        return switch(*Choices.SWITCHES[name], self.app.settings.flag(name, default=default), turn)
