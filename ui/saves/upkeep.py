"""What storage needs once a visit, or after damage. It is done while the player is not waiting."""

from contextlib import suppress

from engine.dead_end import finding_dead_end
from engine.errors import PatienceError
from engine.records.attempt import VERSION
from engine.records.results import PARTS, Results
from engine.records.salvage import mended
from engine.records.sealing import was_sealed
from engine.work import Work
from ui.kit.chore import awaited
from ui.saves.archive import IF_OLDER
from ui.saves.every_game import archiving, reading_every_game
from ui.saves.shelf import CURRENT, Shelf
from ui.saves.vault import ATTEMPT, MEND, RESET, RESULTS
from ui.words.catalogue import Trouble


def keeping_up(shelf: Shelf) -> Work[None]:
    vault = shelf.vault
    yield from shelf.reading_ahead()
    yield from _updating_formats(shelf)
    # Games from before there was an archive, and any write that it missed.
    if (yield from archiving(shelf, shelf.all(), IF_OLDER)):
        archived: int = yield from awaited(shelf.archive.count)
        if archived > sum(totals.played for totals in shelf.totals().values()):
            vault.put(MEND, "")
    seen_to: list[str] = []
    while marks := [mark for mark in vault.keys(MEND) if mark not in seen_to]:
        yield from _mending(shelf, marks)
        seen_to += [*marks, MEND]


def _updating_formats(shelf: Shelf) -> Work[None]:
    """Earlier versions kept results without a checksum, and lost games among the unfinished."""
    vault = shelf.vault
    for name in PARTS:
        if shelf.results.part(name) and not was_sealed(vault.get(RESULTS + name) or ""):
            shelf.results.merge_part(name, Results())
            yield 0
    for attempt in shelf.unfinished(vault.get(CURRENT) or ""):
        if not (vault.get(ATTEMPT + attempt.id) or "").startswith(f'{{"v":{VERSION},'):
            with suppress(PatienceError):
                game = attempt.replay()
                over = yield from finding_dead_end(game.rules, game.positions)
                if shelf.get(attempt.id) == attempt:
                    shelf.write(attempt._replace(closed=over))
            yield 0


def _mending(shelf: Shelf, marks: list[str]) -> Work[None]:
    """Count every game that is kept, and whatever else can be read of any damaged results."""
    vault = shelf.vault
    reset, games, results = vault.get(RESET), (yield from reading_every_game(shelf)), Results()
    at_hand = {attempt.id for attempt in shelf.all()}  # These are counted from their records.
    for attempt in games.attempts:
        results.add([] if attempt.id in at_hand else [attempt])
        yield 0
    parts, wholes = results.split(), []
    for name in PARTS:
        if vault.get(RESET) != reset:
            return
        part = parts.get(name, Results())
        if place := vault.get(MEND + RESULTS + name):
            more, whole = mended(vault.stored(place) or "", part)
            part.merge(more)
            wholes.append(whole and games.answered)
        if part.beyond(shelf.results.part(name)):
            shelf.results.merge_part(name, part)
        yield 0
    if wholes:
        vault.warn_once(Trouble.REBUILT if all(wholes) else Trouble.PARTLY_REBUILT)
    if vault.flush():  # Or else the next visit tries again.
        for mark in marks:
            vault.remove(mark)
    if not games.answered:
        vault.put(MEND, "")
