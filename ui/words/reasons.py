"""The engine's reasons, in the player's language."""

from engine.errors import Reason
from ui.words.language import language
from ui.words.names import GAME
from ui.words.spoken import Spoken

CONTEXT = "Reason"


class _Number(int):
    def __format__(self, spec: str) -> str:
        return language.number(self) if spec == "," else str(self)


def explain(reason: Reason) -> str:
    english, values = reason.english, reason.values
    if isinstance(english, tuple):
        wording = language.form(CONTEXT, *english, int(str(values["count"])))
    else:
        wording = language.text(CONTEXT, english)
    return wording.format_map({name: _shown(name, value) for name, value in values.items()})


def principle_words(principle: str) -> str:
    return explain(Reason(principle, {}))


def _shown(name: str, value: object) -> object:
    if isinstance(value, Reason):
        return explain(value)
    if isinstance(value, str) and name in ("game", "found"):
        return language.text(GAME, value)
    if isinstance(value, str) and name == "kind":
        return Spoken.PILES[value].format(number="").strip()
    return _Number(value) if isinstance(value, int) else value
