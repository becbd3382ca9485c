"""For one game: the pool deals that have been dealt, and fresh ones that the device has proved."""

from typing import NamedTuple

from engine.records.fields import Fields, checked, field, invalid, matching, versioned
from engine.shuffle import checked_deal

VERSION = 1
GRADES = ("easy", "medium", "hard")


class Fresh(NamedTuple):
    deal: int
    grade: str
    line: str


class Dealt(NamedTuple):
    played: set[int]
    fresh: list[Fresh]

    def to_fields(self) -> Fields:
        return {"v": VERSION, "played": sorted(self.played), "fresh": self.fresh}

    @staticmethod
    def from_fields(value: object) -> "Dealt":
        fields = versioned(value, VERSION)
        played = set(map(checked_deal, field(fields, "played", list)))
        return Dealt(played, [_fresh(row) for row in field(fields, "fresh", list)])


def _fresh(value: object) -> Fresh:
    row = checked(value, list, "fresh deal")
    if len(row) != len(Fresh._fields):
        raise invalid("fresh")
    grade = matching(row[1], "|".join(GRADES), "grade")
    return Fresh(checked_deal(row[0]), grade, checked(row[2], str, "line"))
