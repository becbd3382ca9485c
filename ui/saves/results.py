"""Where the results are kept, in parts. Each is read again only when it has changed."""

from collections.abc import Iterable, Iterator

from engine.records.attempt import Attempt
from engine.records.fields import dumps
from engine.records.results import PARTS, Results, won_its_deal
from engine.records.stats import Totals, added
from ui.saves.vault import Vault

RESULTS = "results:"


class ResultStore:
    def __init__(self, vault: Vault) -> None:
        self._vault = vault
        self._parts: dict[str, tuple[str | None, Results]] = {}  # As stored, and as read.
        # For each part: what its totals were made from, and the totals.
        self._totals: dict[str, tuple[object, dict[str, Totals]]] = {}

    def recheck(self, key: str) -> None:
        name = key.removeprefix(RESULTS)
        if name in self._parts and self._parts[name][0] != self._vault.get(key):
            del self._parts[name]

    def part(self, name: str) -> Results:
        if name not in self._parts:
            results = self._vault.read(RESULTS + name, Results.from_fields) or Results()
            self._parts[name] = self._vault.get(RESULTS + name), results
        return self._parts[name][1]

    def get(self, attempt: Attempt) -> Totals | None:
        return self.part(attempt.counts_as[0]).get(attempt)

    def merge(self, results: Results) -> bool:
        """Whether all of it reached storage."""
        stored = True
        for name, theirs in results.split().items():
            merged = self.part(name).copy()
            merged.merge(theirs)
            text = dumps(merged.to_fields())
            stored &= self._vault.put(RESULTS + name, text)
            self._parts[name] = text, merged
        return stored

    def totals_of_part(self, name: str, attempts: list[Attempt]) -> dict[str, Totals]:
        sources = self.part(name), attempts
        if name not in self._totals or self._totals[name][0] != sources:
            results = self.part(name).copy()
            results.add(attempts)
            self._totals[name] = sources, results.totals()
        return self._totals[name][1]

    def totals(self, attempts: Iterable[Attempt]) -> dict[str, Totals]:
        """Everything ever played, by group: what is kept here, and these attempts."""
        groups: dict[str, list[Totals]] = {}
        for name, own in by_part(attempts).items():
            for group, totals in self.totals_of_part(name, own).items():
                groups.setdefault(group, []).append(totals)
        return {group: added(parts) for group, parts in groups.items()}

    def unwinnable(self, attempts: Iterable[Attempt]) -> Iterator[tuple[str, str, bool]]:
        """For each attempt at a deal proved unwinnable: its group, its deal, and if it was lost."""
        for name, own in by_part(a for a in attempts if a.unwinnable).items():
            kept, recent = self.part(name), Results()
            recent.add(own)
            for attempt_id, where in (kept.unwinnable | recent.unwinnable).items():
                group, _, deal = where.rpartition("/")
                rows = [results.groups.get(group, {}).get(attempt_id) for results in (kept, recent)]
                yield group, deal, any(rows) and not any(row and row.won for row in rows)

    def won_deals(self, game_id: str, attempts: Iterable[Attempt]) -> Iterator[tuple[int, int]]:
        """Ranges of deal numbers, in no order."""
        yield from ((a.deal, a.deal) for a in attempts if a.game == game_id and won_its_deal(a))
        for name in PARTS:
            yield from self.part(name).won.get(game_id, ())

    def won_dailies(self, attempts: Iterable[Attempt]) -> dict[str, int]:
        results = Results()
        for name in PARTS:
            results.dailies |= self.part(name).dailies
        results.add(attempt for attempt in attempts if attempt.kind == "daily")
        return results.dailies


def by_part(attempts: Iterable[Attempt]) -> dict[str, list[Attempt]]:
    parts: dict[str, list[Attempt]] = {name: [] for name in PARTS}
    for attempt in attempts:
        parts[attempt.counts_as[0]].append(attempt)
    return parts
