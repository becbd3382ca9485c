"""Exporting a backup, and merging one in."""

from engine.errors import PatienceError
from engine.records.attempt import Attempt
from engine.records.backup import Backup
from engine.records.fields import dumps
from engine.records.ledger import covered
from engine.registry import GAMES
from ui.saves import settings as saved_settings
from ui.saves.dealt import DEALT, read_dealt
from ui.saves.ledgers import LEDGER
from ui.saves.settings import Settings
from ui.saves.shelf import ATTEMPT, Shelf
from ui.saves.vault import Vault


def export(vault: Vault, shelf: Shelf, settings: Settings) -> str:
    attempts = [a for a in shelf.all() if (a.line or a.moved) and shelf.is_sound(a)]
    ledgers, own = shelf.ledgers.all(), shelf.ledgers.own()
    # From here on an unfinished game can be carried on in two places.
    for attempt in attempts:
        if attempt.open and attempt.counts and not covered(ledgers, attempt.id):
            own.hold_apart(attempt)
    shelf.ledgers.write(own)
    dealt = {game_id: read_dealt(vault, game_id) for game_id in GAMES}
    return Backup(
        attempts, list((ledgers | {own.device: own}).values()), settings.values, dealt
    ).text()


def merge(content: bytes, vault: Vault, shelf: Shelf, settings: Settings) -> int:
    """Merge all of a backup or none of it. Returns how many more games are on record."""
    backup = Backup.read(content)
    before = _played(shelf)
    ledgers, writes = shelf.ledgers.all(), {}
    for ledger in backup.ledgers:
        if ledger.device not in ledgers or ledger.serial > ledgers[ledger.device].serial:
            ledgers[ledger.device] = ledger
            writes[LEDGER + ledger.device] = dumps(ledger.to_fields())
    attempts = {attempt.id: attempt for attempt in shelf.all()}
    for attempt in backup.attempts:
        ours = attempts.get(attempt.id)
        if not ours and covered(ledgers, attempt.id):
            continue
        attempts[attempt.id] = joined = _joined(ours, attempt) if ours else attempt
        if joined != ours:
            writes[ATTEMPT + attempt.id] = dumps(joined.to_fields())
    for game_id, theirs in backup.dealt.items():
        dealt = read_dealt(vault, game_id)
        if not theirs.played <= dealt.played:
            writes[DEALT + game_id] = dumps(
                dealt._replace(played=dealt.played | theirs.played).to_fields()
            )
    # Choices already made on this device stand.
    settings.reload()
    merged = {**backup.settings, **settings.values, "v": saved_settings.VERSION}
    writes[saved_settings.KEY] = dumps(merged)
    if not vault.commit(writes):
        raise PatienceError.because("no-room")
    settings.reload()
    return _played(shelf) - before


def _joined(one: Attempt, other: Attempt) -> Attempt:
    """Of two copies of an attempt: the won one, or the one that went further, or the later one."""

    def progress(copy: Attempt, rival: Attempt) -> tuple[object, ...]:
        further = copy.line.startswith(rival.line)
        return bool(copy.win and copy.win.finished), bool(copy.win), further, copy.updated, copy.at

    best = other if progress(other, one) > progress(one, other) else one
    return best._replace(
        ms=max(one.ms, other.ms),
        moved=one.moved or other.moved,
        coached=one.coached or other.coached,
    )


def _played(shelf: Shelf) -> int:
    return sum(totals.played for totals in shelf.totals().values())
