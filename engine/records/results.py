"""Every result ever, each under the id of its attempt.

Merging is a union that keeps the better of two results with one id. It gives the same answer in any
order and however often it is done, and it never lowers a total. No clock or device name has a say.
"""

import re
from collections.abc import Iterable
from itertools import chain, permutations

from engine.records import ranges
from engine.records.attempt import ID_PATTERN, Attempt
from engine.records.fields import Fields, checked, field, invalid, matching, versioned
from engine.records.old_ledger import GROUP_PATTERN, OldLedger, read_totals
from engine.records.stats import Totals, added, best_of
from engine.registry import GAMES

VERSION = 3
# Results are kept in parts, by the first character of their ids, so that a write stays small.
PARTS = "0123456789abcdef"
_TWINS = {
    f"{game}/{one}": f"{game}/{other}"
    for game in GAMES
    for one, other in permutations(("random", "winnable"))
}
_IDS = rf"(?:{ID_PATTERN} )*+"


def part_of_deal(number: int) -> str:
    """Neighbours stay together, to make one range, and random deals spread out."""
    return PARTS[(number >> 20) % len(PARTS)]


def result_of(attempt: Attempt) -> Totals | None:
    if not (attempt.counts and attempt.moved):
        return None
    win, ms = attempt.win, attempt.ms - attempt.erased_ms
    return Totals(1, 1, ms, win.moves, win.ms) if win else Totals(1, 0, ms)


def won_its_deal(attempt: Attempt) -> bool:
    return bool(attempt.win and attempt.deal and attempt.counts and attempt.moved)


class Results:
    def __init__(self) -> None:
        self.groups: dict[str, dict[str, Totals]] = {}  # By "GAME/KIND", then by id.
        self.dailies: dict[str, int] = {}  # "GAME/YYYYMMDD": the fewest moves that won it.
        self.unwinnable: dict[str, str] = {}  # "GAME/KIND/DEAL", by id.
        self.won: dict[str, list[tuple[int, int]]] = {}  # Ranges of deal numbers, by game.
        self.old_ledgers: list[OldLedger] = []

    def __bool__(self) -> bool:
        return bool(self.groups or self.dailies or self.unwinnable or self.won or self.old_ledgers)

    def get(self, attempt: Attempt) -> Totals | None:
        return self.find(attempt.group, attempt.counts_as)

    def find(self, group: str, name: str) -> Totals | None:
        return self.groups.get(self._home(group, name), {}).get(name)

    def _home(self, group: str, name: str) -> str:
        """A deal that is opened before its pool has come is random at first, and winnable later."""
        twin = _TWINS.get(group, "")
        return twin if name in self.groups.get(twin, ()) else group

    def add(self, attempts: Iterable[Attempt]) -> None:
        for attempt in attempts:
            if attempt.unwinnable:
                self.unwinnable[attempt.counts_as] = f"{attempt.group}/{attempt.deal}"
            if won_its_deal(attempt):
                self.won.setdefault(attempt.game, []).append((attempt.deal, attempt.deal))
            if result := result_of(attempt):
                self._note(attempt.group, attempt.counts_as, result)
                if result.won and attempt.kind == "daily":
                    self._note_daily(f"{attempt.game}/{attempt.deal}", result.fewest)

    def merge(self, other: "Results") -> None:
        for group, theirs in other.groups.items():
            ours = self.groups.setdefault(group, {})
            twins = self.groups.get(_TWINS.get(group, ""), {})
            known = ours.keys() & theirs.keys() | twins.keys() & theirs.keys()
            ours.update(
                {n: row for n, row in theirs.items() if n not in known} if known else theirs
            )
            for name in known:
                self._note(group, name, theirs[name])
        for day, moves in other.dailies.items():
            self._note_daily(day, moves)
        self.unwinnable |= other.unwinnable
        for game, won in other.won.items():
            self.won.setdefault(game, []).extend(won)
        self.old_ledgers += [old for old in other.old_ledgers if old not in self.old_ledgers]

    def beyond(self, known: "Results") -> "Results":
        """What these would add to those."""
        news = Results()
        for group, rows in self.groups.items():
            ours = known.groups.get(group, {})
            if fresh := {name: row for name, row in rows.items() if ours.get(name) != row}:
                news.groups[group] = fresh
        news.dailies = dict(self.dailies.items() - known.dailies.items())
        news.unwinnable = dict(self.unwinnable.items() - known.unwinnable.items())
        for game, won in self.won.items():
            if spans := set(ranges.united(won)).difference(ranges.united(known.won.get(game, []))):
                news.won[game] = sorted(spans)
        news.old_ledgers = [old for old in self.old_ledgers if old not in known.old_ledgers]
        return news

    def copy(self) -> "Results":
        results = Results()
        results.merge(self)
        return results

    def _note(self, group: str, name: str, result: Totals) -> None:
        home = self._home(group, name)
        known = self.groups.get(home, {}).pop(name, result)
        rows = self.groups.setdefault(home if home.endswith("/winnable") else group, {})
        rows[name] = result if known == result else best_of((known, result))

    def _note_daily(self, day: str, moves: int) -> None:
        self.dailies[day] = min(moves, self.dailies.get(day, moves))

    def totals(self) -> dict[str, Totals]:
        groups = {*self.groups, *(group for old in self.old_ledgers for group in old.totals)}
        return {group: self._totals(group) for group in groups}

    def _totals(self, group: str) -> Totals:
        """Each old ledger of a device, and having none, gives a count that is not too high."""
        rows, parts = self.groups.get(group, {}), []
        for device in {old.device for old in self.old_ledgers if group in old.totals}:
            own = {name: row for name, row in rows.items() if name.startswith(device)}
            rows = {name: row for name, row in rows.items() if name not in own}
            views = [added(own.values())]
            for old in self.old_ledgers:
                if old.device == device:
                    apart = (row for name, row in own.items() if not old.covers(name))
                    views.append(added((old.totals.get(group, Totals()), *apart)))
            parts.append(best_of(views))
        return added((*parts, *rows.values()))

    def split(self) -> dict[str, "Results"]:
        """The parts that are not empty."""
        parts = {part: Results() for part in PARTS}
        for group, rows in self.groups.items():
            for name, result in rows.items():
                parts[name[0]].groups.setdefault(group, {})[name] = result
        for name, deal in self.unwinnable.items():
            parts[name[0]].unwinnable[name] = deal
        for game, won in self.won.items():
            for span in ranges.united(won):
                parts[part_of_deal(span[0])].won.setdefault(game, []).append(span)
        for old in self.old_ledgers:
            parts[old.device[0]].old_ledgers.append(old)
        for day, moves in self.dailies.items():
            parts[PARTS[sum(day.encode(errors="ignore")) % len(PARTS)]].dailies[day] = moves
        return {name: part for name, part in parts.items() if part}

    def to_fields(self) -> Fields:
        old = [ledger.to_fields() for ledger in self.old_ledgers]
        return {
            "v": VERSION,
            "count": sum(map(len, self.groups.values())),  # To tell a loss by, after damage.
            "groups": {group: rows for group, rows in self.groups.items() if rows},
            "dailies": self.dailies,
            "unwinnable": self.unwinnable,
            "won": {game: ranges.to_text(ranges.united(won)) for game, won in self.won.items()},
            "old_ledgers": old,
        }

    @staticmethod
    def from_fields(value: object) -> "Results":
        fields, results = versioned(value, VERSION), Results()
        for group, rows in field(fields, "groups", dict).items():
            results.groups[matching(group, GROUP_PATTERN, "group")] = _read_rows(rows)
        results = results.copy() if fields["v"] < VERSION else results  # An id could stand twice.
        results.dailies = _read_dailies(fields)
        for name, deal in field(fields, "unwinnable", dict).items():
            results.unwinnable[matching(name, ID_PATTERN, "id")] = checked(deal, str, "unwinnable")
        for game, won in field(fields, "won", dict).items():
            results.won[game] = ranges.from_text(won)
        results.old_ledgers = list(map(OldLedger.from_fields, field(fields, "old_ledgers", list)))
        return results

    @staticmethod
    def from_version_1(value: object) -> "Results":
        """A ledger, with the results that it kept by id."""
        fields, results = versioned(value, 1), Results()
        old, by_id = OldLedger.from_fields(fields), field(fields, "by_id", dict)
        for name, row in by_id.items():
            group, *totals = checked(row, list, "result") or [None]
            result = read_totals(totals)
            if result.played > 1:
                raise invalid("result")
            if result.played:
                name = matching(name, ID_PATTERN, "id")
                results._note(matching(group, GROUP_PATTERN, "group"), name, result)
        results.dailies = _read_dailies(fields)
        for game, _, day in (name.partition("/") for name in results.dailies):
            if re.fullmatch(r"[12][0-9]{7}", day):  # A daily's deal number is its date.
                results.won.setdefault(game, []).append((int(day), int(day)))
        if old.totals:
            own = {name for name in by_id if re.fullmatch(rf"{old.device}-[0-9a-f]{{1,15}}", name)}
            results.old_ledgers = [old._replace(pending=old.pending | own)]
        return results


def _read_dailies(fields: Fields) -> dict[str, int]:
    days = field(fields, "dailies", dict).items()
    return {day: checked(moves, int, "dailies") for day, moves in days}


def _read_rows(value: object) -> dict[str, Totals]:
    """There are thousands, so they are checked all at once."""
    rows = checked(value, dict, "results")
    names = " ".join([*rows, ""])
    if names.count(" ") != len(rows) or not re.fullmatch(_IDS, names):
        raise invalid("id")
    if not set(map(type, rows.values())) <= {list}:
        raise invalid("results")
    figures = list(chain.from_iterable(rows.values()))
    width = len(Totals._fields)
    well_formed = set(map(len, rows.values())) <= {width} and set(map(type, figures)) <= {int}
    if not (well_formed and min(figures, default=0) >= 0):
        raise invalid("results")
    if not (set(figures[::width]) <= {1} and set(figures[1::width]) <= {0, 1}):
        raise invalid("results")
    return dict(zip(rows, map(Totals._make, rows.values()), strict=True))
