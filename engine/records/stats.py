"""Results, and the totals that they add up to."""

from typing import NamedTuple

from engine.records.attempt import Attempt


class Totals(NamedTuple):
    played: int = 0
    won: int = 0
    ms: int = 0
    fewest: int = 0  # Moves in a win. This and `fastest` mean nothing until there is one.
    fastest: int = 0

    def plus(self, other: "Totals") -> "Totals":
        winners = [totals for totals in (self, other) if totals.won] or [self]
        return Totals(
            self.played + other.played,
            self.won + other.won,
            self.ms + other.ms,
            min(totals.fewest for totals in winners),
            min(totals.fastest for totals in winners),
        )


class Result(NamedTuple):
    """What one attempt adds. Of two copies of one attempt, the greater is the one that counts."""

    totals: Totals
    group: str  # "GAME/KIND"

    @staticmethod
    def of(attempt: Attempt) -> "Result | None":
        if not (attempt.counts and attempt.moved):
            return None
        win = attempt.win
        totals = Totals(1, 1, attempt.ms, win.moves, win.ms) if win else Totals(1, 0, attempt.ms)
        return Result(totals, f"{attempt.game}/{attempt.kind}")
