"""What a device remembers of attempts whose records it has dropped.

Only a device itself writes its ledger, so merging two copies means keeping the later one. An
attempt counts exactly once: in its own device's totals if that ledger covers it, and otherwise by
id, however many records and ledgers hold a copy.
"""

from collections.abc import Iterable, Mapping

from engine.records.attempt import DEVICE_PATTERN, ID_PATTERN, LATEST, Attempt, origin
from engine.records.fields import (
    DamagedError,
    Fields,
    checked,
    field,
    invalid,
    matching,
    number,
    numbers,
    versioned,
)
from engine.records.stats import Result, Totals

VERSION = 1
_GROUP = r"[a-z0-9-]{1,30}/[a-z]{1,20}"


class Ledger:
    def __init__(self, device: str) -> None:
        self.device = device
        self.serial = 0  # Rises with every change.
        self.totals: dict[str, Totals] = {}
        # The totals hold every attempt of this device stamped up to `through`, except those in
        # `pending`, whose records are still kept, and those in `by_id`.
        self.through = 0
        self.pending: set[str] = set()
        # Attempts that another device may also count or carry on, so they are never summed.
        self.by_id: dict[str, Result] = {}
        self.dailies: dict[str, int] = {}  # "GAME/YYYYMMDD": the fewest moves that won it.

    def covers(self, attempt_id: str) -> bool:
        device, stamp = origin(attempt_id)
        apart = attempt_id in self.pending or attempt_id in self.by_id
        return device == self.device and stamp <= self.through and not apart

    def hold_apart(self, attempt: Attempt) -> None:
        """Count this attempt by id from now on."""
        blank = Result(Totals(), f"{attempt.game}/{attempt.kind}")
        result = Result.of(attempt) or blank
        self.by_id[attempt.id] = max(result, self.by_id.get(attempt.id, blank))
        self.serial += 1

    def fold(self, attempt: Attempt, kept: Iterable[str]) -> None:
        """Take in an attempt whose record is about to go. `kept` are the ids of those that stay."""
        device, stamp = origin(attempt.id)
        result = Result.of(attempt)
        if result and attempt.win and attempt.kind == "daily":
            note_daily(self.dailies, f"{attempt.game}/{attempt.deal}", attempt.win.moves)
        if device != self.device or attempt.id in self.by_id:
            if result:
                self.hold_apart(attempt)
        elif result and not self.covers(attempt.id):
            self.totals[result.group] = self.totals.get(result.group, Totals()).plus(result.totals)
            for other in kept:
                if origin(other)[0] == device and self.through < origin(other)[1] <= stamp:
                    self.pending.add(other)
            self.through = max(self.through, stamp)
        self.pending.discard(attempt.id)
        self.serial += 1

    def to_fields(self) -> Fields:
        return {
            "v": VERSION,
            "device": self.device,
            "serial": self.serial,
            "totals": self.totals,
            "through": self.through,
            "pending": sorted(self.pending),
            "by_id": {name: [result.group, *result.totals] for name, result in self.by_id.items()},
            "dailies": self.dailies,
        }

    @staticmethod
    def from_fields(value: object) -> "Ledger":
        fields = versioned(value, VERSION)
        ledger = Ledger(matching(fields.get("device"), DEVICE_PATTERN, "device"))
        ledger.serial, ledger.through = number(fields, "serial"), number(fields, "through")
        if ledger.through >> 8 > LATEST:
            raise invalid("through")
        for group, totals in field(fields, "totals", dict).items():
            ledger.totals[matching(group, _GROUP, "group")] = _read_totals(totals)
        ledger.pending = {matching(i, ID_PATTERN, "id") for i in field(fields, "pending", list)}
        for name, row in field(fields, "by_id", dict).items():
            group, *totals = checked(row, list, "result") or [None]
            result = Result(_read_totals(totals), matching(group, _GROUP, "group"))
            ledger.by_id[matching(name, ID_PATTERN, "id")] = result
        for day, moves in field(fields, "dailies", dict).items():
            ledger.dailies[day] = checked(moves, int, "daily result")
        return ledger


def _read_totals(value: object) -> Totals:
    totals = Totals(*numbers(value, len(Totals._fields), "totals"))
    if totals.won > totals.played:
        raise DamagedError.because("too-many-wins")
    return totals


def note_daily(dailies: dict[str, int], day: str, moves: int) -> None:
    dailies[day] = min(moves, dailies.get(day, moves))


def covered(ledgers: Mapping[str, Ledger], attempt_id: str) -> bool:
    ledger = ledgers.get(origin(attempt_id)[0])
    return ledger is not None and ledger.covers(attempt_id)


def all_totals(ledgers: Mapping[str, Ledger], attempts: Iterable[Attempt]) -> dict[str, Totals]:
    """Everything ever played, by group."""
    copies = [copy for ledger in ledgers.values() for copy in ledger.by_id.items()]
    copies += [(attempt.id, result) for attempt in attempts if (result := Result.of(attempt))]
    # Sorted, the greatest copy of each attempt comes last and so stays in the dictionary.
    results = [r for name, r in dict(sorted(copies)).items() if not covered(ledgers, name)]
    results += [Result(t, g) for ledger in ledgers.values() for g, t in ledger.totals.items()]
    sums: dict[str, Totals] = {}
    for totals, group in results:
        sums[group] = sums.get(group, Totals()).plus(totals)
    return sums


def won_dailies(ledgers: Mapping[str, Ledger], attempts: Iterable[Attempt]) -> dict[str, int]:
    dailies: dict[str, int] = {}
    for ledger in ledgers.values():
        for day, moves in ledger.dailies.items():
            note_daily(dailies, day, moves)
    for attempt in attempts:
        if attempt.win and attempt.kind == "daily" and Result.of(attempt):
            note_daily(dailies, f"{attempt.game}/{attempt.deal}", attempt.win.moves)
    return dailies
