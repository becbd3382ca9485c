"""Where the results are kept, in parts. Each is read again only when it has changed."""

from collections.abc import Iterable, Iterator

from engine.records.attempt import KINDS, Attempt
from engine.records.fields import invalid, loads
from engine.records.results import PARTS, VERSION, Results, won_its_deal
from engine.records.sealing import is_intact, sealed, was_sealed
from engine.records.stats import Totals, added
from engine.registry import GAMES
from ui.saves.safe_storage import RESULTS, SafeStorage


def _is_sound(text: str) -> bool:
    """Version 2 had no checksum, but a name that it never wrote gives damage away."""
    if was_sealed(text):
        return is_intact(text)
    fields = loads(text)
    if not (isinstance(fields, dict) and fields.get("v") in (2, VERSION)):
        return True  # Reading it will tell.
    groups = (group.partition("/") for group in Results.from_fields(fields).groups)
    return fields["v"] == 2 and all(game in GAMES and kind in KINDS for game, _, kind in groups)


def _united(_base: str | None, ours: str, theirs: str) -> str:
    if not _is_sound(theirs):
        raise invalid("results")
    results = Results.from_fields(loads(theirs))
    results.merge(Results.from_fields(loads(ours)))
    return sealed(results.to_fields())


class ResultStore:
    def __init__(self, storage: SafeStorage) -> None:
        self._storage = storage
        self._parts: dict[str, tuple[str | None, Results]] = {}  # As stored, and as read.
        # For each part: what its totals were made from, and the totals.
        self._totals: dict[str, tuple[object, dict[str, Totals]]] = {}

    def recheck(self, key: str) -> None:
        name = key.removeprefix(RESULTS)
        if name in self._parts and self._parts[name][0] != self._storage.get(key):
            del self._parts[name]

    def part(self, name: str) -> Results:
        if name not in self._parts:
            results = (
                self._storage.read(RESULTS + name, Results.from_fields, _is_sound) or Results()
            )
            self._parts[name] = self._storage.get(RESULTS + name), results
        return self._parts[name][1]

    def get(self, attempt: Attempt) -> Totals | None:
        return self.part(attempt.counts_as[0]).get(attempt)

    def merge(self, results: Results) -> bool:
        """Whether all of it reached storage."""
        stored = [self.merge_part(name, theirs) for name, theirs in results.split().items()]
        return all(stored)

    def merge_part(self, name: str, theirs: Results) -> bool:
        self.recheck(RESULTS + name)
        merged = self.part(name).copy()
        merged.merge(theirs)
        text = sealed(merged.to_fields())
        self._parts[name] = text, merged
        key = RESULTS + name
        return self._storage.stored(key) == text or self._storage.put(key, text, _united)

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
                rows = [results.find(group, attempt_id) for results in (kept, recent)]
                yield group, deal, any(rows) and not any(row and row.won for row in rows)

    def unwinnable_deals(self, game_id: str, attempts: Iterable[Attempt]) -> set[int]:
        found = self.unwinnable(attempts)
        ours = (deal for group, deal, _ in found if group.startswith(f"{game_id}/"))
        return {int(deal) for deal in ours if deal.isascii() and deal.isdigit()} - {0}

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
