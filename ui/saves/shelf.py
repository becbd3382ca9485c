"""The attempts in storage, each under its own key, so that two tabs never share a write."""

from collections.abc import Callable
from contextlib import suppress
from os import urandom

from engine.errors import PatienceError
from engine.games import rules_for
from engine.links import Link
from engine.records import packing
from engine.records.attempt import Attempt
from engine.records.fields import DamagedError, dumps
from engine.records.ledger import all_totals, covered
from engine.records.stats import Totals
from ui.page import Storage, StorageError
from ui.play import Play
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
            line=packing.pack(rules_for(link.game_id), link.moves),
            at=len(link.moves),
            board=link.board,
            coached=link.coached,
        )

    def get(self, attempt_id: str) -> Attempt | None:
        def parse(value: object) -> Attempt:
            attempt = Attempt.from_fields(value)
            if attempt.id != attempt_id:
                raise DamagedError("It is stored under another id.")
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

    def open(self, attempt_id: str) -> Play | None:
        """An attempt, replayed. One whose moves do not replay is set aside."""
        attempt = self.get(attempt_id)
        try:
            return attempt and Play(attempt)
        except PatienceError:
            self._set_aside(attempt_id)
            return None

    def is_sound(self, attempt: Attempt) -> bool:
        """A full check, for what goes into a backup: one bad game would make it all unreadable."""
        try:
            attempt.check()
        except PatienceError:
            self._set_aside(attempt.id)
            return False
        return True

    def _set_aside(self, attempt_id: str) -> None:
        self._vault.set_aside(ATTEMPT + attempt_id, self._vault.get(ATTEMPT + attempt_id) or "")

    def open_as_stored(self, attempt_id: str) -> Play | None:
        """Another tab's version wins over anything that this one failed to write."""
        self._vault.forget_unsaved(ATTEMPT + attempt_id)
        return self.open(attempt_id)

    def resume(self) -> Play | None:
        """The game that this tab was showing, or else the last one played in any tab."""
        own = None
        with suppress(StorageError):
            own = self._tab.get(PREFIX + CURRENT)
        wanted = dict.fromkeys(filter(None, (own, self._vault.get(CURRENT))))
        play = next(filter(None, map(self.open, wanted)), None)
        if wanted and not play:
            # The pointer or its game is damaged, which is no reason to hide the others.
            play = next(filter(None, (self.open(a.id) for a in self.unfinished(""))), None)
        return play

    def write(self, attempt: Attempt) -> bool:
        return self._vault.put(ATTEMPT + attempt.id, dumps(attempt.to_fields()))

    def save(self, play: Play) -> None:
        """Store the game on the table, and remember that it is the one to come back to."""
        play.change(updated=self._tick())
        self.write(play.attempt)
        if self._vault.get(CURRENT) != play.attempt.id:
            self._vault.put(CURRENT, play.attempt.id)
        self.watch(play)

    def watch(self, play: Play) -> None:
        self._on_table = self._vault.stored(ATTEMPT + play.attempt.id)
        if self._watched != play.attempt.id:
            self._watched = play.attempt.id
            with suppress(StorageError):
                self._tab.put(PREFIX + CURRENT, play.attempt.id)

    def changed_elsewhere(self, play: Play) -> bool:
        return self._vault.stored(ATTEMPT + play.attempt.id) != self._on_table

    def discard(self, attempt_id: str) -> None:
        self._vault.remove(ATTEMPT + attempt_id)
        self._parsed.pop(ATTEMPT + attempt_id, None)

    def totals(self) -> dict[str, Totals]:
        return all_totals(self.ledgers.all(), self.all())

    def revive(self, play: Play) -> None:
        """Carry on with an attempt whose record another tab has dropped, without counting twice."""
        old = play.attempt
        if not old.moved or covered(self.ledgers.all(), old.id):
            play.change(id=self.new(old.link(), old.kind).id, counts=old.counts and not old.moved)
