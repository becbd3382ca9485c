"""The attempts in storage, each under its own key, so that two tabs never share a write."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from os import urandom

from engine.errors import PatienceError
from engine.formats.links import Link
from engine.records import packing
from engine.records.attempt import Attempt
from engine.records.fields import dumps, invalid
from engine.records.ledger import all_totals, covered
from engine.records.stats import Totals
from engine.registry import entry_for
from ui.kit.page import Storage, StorageError
from ui.saves.ledgers import Ledgers
from ui.saves.vault import PREFIX, Vault

ATTEMPT = "attempt:"
CURRENT = "current"
UNFINISHED_KEPT = 20


class Shelf:
    def __init__(self, vault: Vault, tab: Storage, now: Callable[[], int]) -> None:
        self._vault, self._tab, self._now = vault, tab, now
        self.ledgers = Ledgers(vault)
        self._parsed: dict[str, tuple[str | None, Attempt | None]] = {}
        self._latest = 0
        self._watched = ""
        self._on_table: str | None = None  # What storage held when we last looked or wrote.

    def _tick(self) -> int:
        """The time, but never earlier than a time already seen: clocks get set back."""
        self._latest = max(self._now(), self._latest + 1)
        return self._latest

    def new(self, link: Link, kind: str) -> Attempt:
        ledger = self.ledgers.own()
        self._latest = max(self._latest, ledger.through >> 8)
        # The random byte keeps two tabs apart within one millisecond.
        stamp = self._tick() << 8 | urandom(1)[0]
        return Attempt(
            f"{ledger.device}-{stamp:x}",
            link.game_id,
            link.deal,
            kind,
            line=packing.pack(entry_for(link.game_id).rules, link.moves),
            at=len(link.moves),
            board=link.board,
            coached=link.coached,
        )

    def get(self, attempt_id: str) -> Attempt | None:
        def parse(value: object) -> Attempt:
            attempt = Attempt.from_fields(value)
            if attempt.id != attempt_id:
                raise invalid("id")
            return attempt

        key = ATTEMPT + attempt_id
        stored = self._vault.get(key)
        if key not in self._parsed or self._parsed[key][0] != stored:
            self._parsed[key] = stored, self._vault.read(key, parse)
        attempt = self._parsed[key][1]
        self._latest = max(self._latest, attempt.updated if attempt else 0)
        return attempt

    def all(self) -> list[Attempt]:
        """Every readable attempt, the last played first."""
        found = (self.get(key.removeprefix(ATTEMPT)) for key in self._vault.keys(ATTEMPT))
        return sorted(filter(None, found), key=lambda attempt: attempt.updated, reverse=True)

    def unfinished(self, besides: str) -> list[Attempt]:
        return [a for a in self.all() if a.unfinished and a.id != besides][:UNFINISHED_KEPT]

    def is_sound(self, attempt: Attempt) -> bool:
        """A full check, for what goes into a backup: one bad game would make it all unreadable."""
        try:
            attempt.check()
        except PatienceError:
            self.set_aside(attempt.id)
            return False
        return True

    def set_aside(self, attempt_id: str) -> None:
        self._vault.set_aside(ATTEMPT + attempt_id, self._vault.get(ATTEMPT + attempt_id) or "")

    def prefer_stored(self, attempt_id: str) -> None:
        """Another tab's version wins over anything that this one failed to write."""
        self._vault.forget_unsaved(ATTEMPT + attempt_id)

    def ways_back(self) -> Iterator[str]:
        """The ids to try on opening: this tab's game, or else the last one played in any tab."""
        own = None
        with suppress(StorageError):
            own = self._tab.get(PREFIX + CURRENT)
        wanted = dict.fromkeys(filter(None, (own, self._vault.get(CURRENT))))
        yield from wanted
        if wanted:
            # The pointer or its game is damaged, which is no reason to hide the others.
            yield from (attempt.id for attempt in self.unfinished(""))

    def write(self, attempt: Attempt) -> bool:
        return self._vault.put(ATTEMPT + attempt.id, dumps(attempt.to_fields()))

    def save(self, attempt: Attempt) -> Attempt:
        """Store the game on the table as the one to come back to. Returns it as stored."""
        attempt = attempt._replace(updated=self._tick())
        self.write(attempt)
        if self._vault.get(CURRENT) != attempt.id:
            self._vault.put(CURRENT, attempt.id)
        self.watch(attempt.id)
        return attempt

    def watch(self, attempt_id: str) -> None:
        self._on_table = self._vault.stored(ATTEMPT + attempt_id)
        if self._watched != attempt_id:
            self._watched = attempt_id
            with suppress(StorageError):
                self._tab.put(PREFIX + CURRENT, attempt_id)

    def changed_elsewhere(self, attempt_id: str) -> bool:
        return self._vault.stored(ATTEMPT + attempt_id) != self._on_table

    def discard(self, attempt_id: str) -> None:
        self._vault.remove(ATTEMPT + attempt_id)
        self._parsed.pop(ATTEMPT + attempt_id, None)

    def totals(self) -> dict[str, Totals]:
        return all_totals(self.ledgers.all(), self.all())

    def revived(self, old: Attempt) -> Attempt:
        """An attempt whose record another tab has dropped, fit to go on without counting twice."""
        if old.moved and not covered(self.ledgers.all(), old.id):
            return old
        return old._replace(
            id=self.new(old.link(), old.kind).id, counts=old.counts and not old.moved
        )
