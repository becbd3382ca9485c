"""The games on offer, in the order that they are shown."""

from engine.errors import PatienceError, quoted
from engine.games import freecell, klondike, spider
from engine.rules import Rules

GAMES: dict[str, Rules] = {
    rules.id: rules
    for rules in (
        *klondike.MODES,
        *spider.MODES,
        *freecell.MODES,
    )
}
FAMILIES = list(dict.fromkeys(rules.family for rules in GAMES.values()))


def modes_of(family: str) -> list[Rules]:
    return [rules for rules in GAMES.values() if rules.family == family]


def rules_for(game_id: object) -> Rules:
    if not isinstance(game_id, str) or game_id not in GAMES:
        raise PatienceError(
            f"There is no game {quoted(game_id)}. The games are {', '.join(GAMES)}."
        )
    return GAMES[game_id]
