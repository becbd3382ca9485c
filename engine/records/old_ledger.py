"""The ledgers of storage version 1, which summed a device's old games and forgot their ids.

None is written any more. Those that exist are carried along inside `Results`.
"""

from typing import NamedTuple

from engine.records.attempt import ID_PATTERN
from engine.records.fields import DamagedError, Fields, checked, field, matching, number, numbers
from engine.records.stats import Totals

GROUP_PATTERN = r"[a-z0-9-]{1,30}/[a-z]{1,20}"


class OldLedger(NamedTuple):
    """`totals` holds every attempt of `device` stamped up to `through`, but for those `pending`."""

    device: str
    totals: dict[str, Totals]
    through: int
    pending: frozenset[str]

    def covers(self, attempt_id: str) -> bool:
        """Whether one of this device's attempts is in the totals."""
        stamp = int(attempt_id.partition("-")[2], 16)
        return stamp <= self.through and attempt_id not in self.pending

    def to_fields(self) -> Fields:
        return {**self._asdict(), "pending": sorted(self.pending)}

    @staticmethod
    def from_fields(value: object) -> "OldLedger":
        fields = checked(value, dict, "ledger")
        totals = field(fields, "totals", dict).items()
        return OldLedger(
            matching(fields.get("device"), r"[0-9a-f]{10}", "device"),
            {matching(group, GROUP_PATTERN, "group"): read_totals(row) for group, row in totals},
            number(fields, "through"),
            frozenset(matching(name, ID_PATTERN, "id") for name in field(fields, "pending", list)),
        )


def read_totals(value: object) -> Totals:
    totals = Totals(*numbers(value, len(Totals._fields), "totals"))
    if totals.won > totals.played:
        raise DamagedError.because("too-many-wins")
    return totals
