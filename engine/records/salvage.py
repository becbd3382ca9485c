"""Reading what can be read of a damaged part of the results, and mending it from the games."""

import re
from contextlib import suppress
from operator import eq

from engine.errors import PatienceError
from engine.records import ranges
from engine.records.attempt import ID_PATTERN, KINDS
from engine.records.fields import loads
from engine.records.old_ledger import OldLedger
from engine.records.results import Results
from engine.records.stats import Totals
from engine.registry import GAMES

_GROUPS = [f"{game}/{kind}" for game in GAMES for kind in KINDS]
_FIGURES = r"\[1,([01]),([0-9]{1,15}),([0-9]{1,15}),([0-9]{1,15})\]"
# A result, or else a group's name: that begins the groups, or follows one, or leads into one.
_ROW_OR_GROUP = (
    rf'"({ID_PATTERN})":{_FIGURES}'
    r'|(?:"groups":\{|\]\},)"([^"]{1,40})"|"([^"]{1,40})":\{(?=")'
)
_DAILY = r'"([a-z0-9-]{1,30}/[0-9]{8})":([0-9]{1,9})[,}]'
_UNWINNABLE = rf'"({ID_PATTERN})":"([a-z0-9-]{{1,30}}/[a-z]{{1,20}}/[0-9]{{1,10}})"'
_WON = r'"([a-z0-9-]{1,30})":"([0-9][^"]*+)'
_LEDGER = r'\{"device":[^{]*+\{[^{}]*+\}[^{}]*+\}'


def salvaged(text: str) -> Results:
    results, group = Results(), ""
    for name, *figures, one, other in re.findall(_ROW_OR_GROUP, text):
        if not name:
            group = _nearest_group(one or other)
        elif group:
            results.groups.setdefault(group, {})[name] = Totals(1, *map(int, figures))
    results.dailies = {day: int(moves) for day, moves in re.findall(_DAILY, text)}
    results.unwinnable = dict(re.findall(_UNWINNABLE, text))
    for game, words in re.findall(_WON, text):
        for word in words.split() if game in GAMES else ():
            with suppress(PatienceError):
                results.won.setdefault(game, []).extend(ranges.from_text(word))
    for ledger in re.findall(_LEDGER, text):
        with suppress(PatienceError):
            results.old_ledgers.append(OldLedger.from_fields(loads(ledger)))
    return results


def _nearest_group(name: str) -> str:
    """The only group that is one character away, if there is one."""
    near = [name] if name in _GROUPS else [group for group in _GROUPS if _one_off(group, name)]
    return near[0] if len(near) == 1 else ""


def _one_off(one: str, other: str) -> bool:
    alike = min(len(one), len(other))
    front = next((i for i in range(alike) if one[i] != other[i]), alike)
    back = sum(map(eq, reversed(one[front:]), reversed(other[front:])))
    return front + back >= max(len(one), len(other)) - 1


def mended(text: str, games: Results) -> tuple[Results, bool]:
    """What a damaged part adds to the results of the games that are kept, and whether that is all.

    Damage may have changed a figure, a name or an id, so wherever there is a game, it decides.
    """
    found = salvaged(text)
    known = {name: row for rows in games.groups.values() for name, row in rows.items()}
    read = {name for rows in found.groups.values() for name in rows}
    unread: dict[Totals, list[str]] = {}
    for name in known.keys() - read:
        unread.setdefault(known[name], []).append(name)
    for group, rows in found.groups.items():
        found.groups[group] = {
            name: row
            for name, row in rows.items()
            if name not in known and not any(_one_off(name, real) for real in unread.get(row, ()))
        }
    # Results that are older than the archive cannot be checked, so they are never called whole.
    count = re.search(r'"count":([0-9]{1,9}),"groups"', text)
    unchecked = any(found.groups.values()) or found.old_ledgers
    return found, bool(count and int(count[1]) <= len(known) and not unchecked)
