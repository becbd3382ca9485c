"""Exporting a backup, and importing one."""

from typing import NamedTuple

from engine.errors import PatienceError
from engine.records.attempt import Attempt
from engine.records.backup import Backup, backup_text, reading
from engine.records.dealt import Dealt
from engine.records.results import PARTS, Results
from engine.registry import GAMES
from engine.work import Work, portion
from ui.saves import intake
from ui.saves.dealt import DEALT, read_dealt
from ui.saves.housekeeping import surplus
from ui.saves.results import RESULTS
from ui.saves.settings import KEY as SETTINGS
from ui.saves.settings import Settings
from ui.saves.shelf import ATTEMPT, Shelf

CLOCK_SLACK_MS = 60_000
_READ, _STAGED = 0.8, 0.85  # How far an import has come by then.


class Imported(NamedTuple):
    games: int  # How many more the statistics have.
    parted: int  # How many had been played differently here and there.


def exporting(shelf: Shelf, settings: Settings) -> Work[str]:
    attempts, sound = [a for a in shelf.all() if a.line or a.moved or a.board], []
    for i, attempt in enumerate(attempts):
        try:
            yield from portion(attempt.checking(), i / len(attempts), (i + 1) / len(attempts))
            sound.append(attempt)
        except PatienceError:
            shelf.set_aside(attempt.id)  # One bad game would make the whole file unreadable.
    results = []
    for name in PARTS:
        results.append(shelf.results.part(name))
        yield 1
    dealt = {game_id: read_dealt(shelf.vault, game_id) for game_id in GAMES}
    return Backup(sound, list(filter(None, results)), settings.values, dealt).text()


def importing(content: bytes, shelf: Shelf) -> Work[Imported]:
    """Merge all of a backup or, with an error, none of it."""
    text = backup_text(content)
    yield 0
    size = len(text)
    for space in " \t\r\n":  # An editor may have indented it.
        size -= text.count(space)
        yield 0
    if not intake.has_room(shelf.vault, size - shelf.vault.size()):
        raise PatienceError.because("backup-no-room")
    backup = yield from portion(reading(text), 0, _READ)
    yield from portion(shelf.reading_ahead(), _READ, _READ)
    before = _played(shelf)
    ours, theirs = _in_order(shelf.all(), backup.attempts, shelf.now())
    records = yield from portion(_records(backup._replace(attempts=theirs)), _READ, _READ)
    batch = yield from portion(intake.staging(shelf.vault, records), _READ, _STAGED)
    for attempt_id, updated in ours.items():
        if attempt := shelf.get(attempt_id):
            shelf.write(attempt._replace(updated=updated))
        yield _STAGED
    parted = yield from portion(intake.taking_in(shelf, batch, records), _STAGED, 1)
    yield from portion(shelf.reading_ahead(), 1, 1)
    shelf.set_back(max((attempt.updated for attempt in shelf.all()), default=0))
    return Imported(_played(shelf) - before, parted)


def _in_order(
    ours: list[Attempt], theirs: list[Attempt], now: int
) -> tuple[dict[str, int], list[Attempt]]:
    """New stamps for ours, and theirs restamped. Stamps from a clock that ran ahead come back to
    just before now, in the same order, so that they cannot push other games out.
    """
    stamps = {a.updated for a in (*ours, *theirs) if a.updated > now + CLOCK_SLACK_MS}
    mended = {stamp: max(now - n, 0) for n, stamp in enumerate(sorted(stamps, reverse=True))}
    theirs = [a._replace(updated=mended[a.updated]) if a.updated in mended else a for a in theirs]
    return {a.id: mended[a.updated] for a in ours if a.updated in mended}, theirs


def _records(backup: Backup) -> Work[list[str]]:
    """Results come first, then won games, so that a win is known before any copy of its game."""
    results = Results()
    for part in backup.results:
        results.merge(part)
        yield 0
    for attempt in backup.attempts:
        results.add([attempt])
        yield 0
    attempts = sorted(backup.attempts, key=lambda attempt: attempt.updated, reverse=True)
    going = {attempt.id for attempt in surplus(attempts, "")[1]}
    yield 0
    kept = sorted((a for a in attempts if a.id not in going), key=lambda attempt: not attempt.win)
    places: tuple[tuple[str, Results | Attempt | Dealt], ...] = (
        *((RESULTS, part) for part in results.split().values()),
        *((ATTEMPT, attempt) for attempt in kept),
        *((DEALT + game_id, dealt) for game_id, dealt in backup.dealt.items()),
    )
    records = []
    for place, item in places:
        records.append(intake.record(place, item.to_fields()))
        yield 0
    return [*records, intake.record(SETTINGS, backup.settings)]


def _played(shelf: Shelf) -> int:
    return sum(totals.played for totals in shelf.totals().values())
