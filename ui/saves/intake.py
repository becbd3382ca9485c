"""Taking records in from a backup, all or none, whichever tabs start or are killed meanwhile.

The records are first staged under keys that nothing else reads. One write then commits the batch,
and each record is merged into its place. Merging never takes anything away and may be repeated, so
any tab can finish a committed batch, and there is never anything to roll back.
"""

from engine.errors import PatienceError
from engine.records.attempt import Attempt, new_id
from engine.records.copies import Collection
from engine.records.dealt import Dealt
from engine.records.fields import Fields, checked, dumps, invalid, loads
from engine.records.results import Results
from engine.work import Work
from ui.saves.dealt import DEALT, read_dealt, write_dealt
from ui.saves.settings import KEY as SETTINGS
from ui.saves.settings import Settings
from ui.saves.shelf import Shelf
from ui.saves.vault import ATTEMPT, COMMITTED, OLD_JOURNAL, OLD_LEDGER, RESULTS, STAGED, Vault
from ui.words.catalogue import Trouble


def record(place: str, fields: Fields) -> str:
    """`place` is the start of the key that it belongs under."""
    return dumps([place, fields])


def _key(batch: str, index: int) -> str:
    return f"{STAGED}{batch}:{index:05}"


def staging(vault: Vault, records: list[str]) -> Work[str]:
    """Returns the name of the committed batch, or raises with nothing changed."""
    batch, fits = new_id(), True
    waiting = list(enumerate(records))
    # A tab that starts meanwhile clears staged records away, so any that have gone are put back.
    while waiting and fits:
        for index, text in waiting:
            if not (fits := vault.try_put(_key(batch, index), text)):
                break
            yield index / len(records)
        staged = set(vault.keys(STAGED + batch))
        waiting = [item for item in enumerate(records) if _key(batch, item[0]) not in staged]
    if fits and vault.try_put(COMMITTED + batch, ""):
        return batch
    for key in vault.keys(STAGED + batch):
        vault.remove(key)
    if vault.works():
        raise PatienceError.because("backup-no-room")
    raise PatienceError.because("no-room")


def taking_in(shelf: Shelf, batch: str, records: list[str]) -> Work[None]:
    vault, merger = shelf.vault, _Merger(shelf)
    for index, text in enumerate(records):
        # With storage nearly full, it is the staged record's own room that it needs.
        vault.making_room = True
        stored = merger.take(loads(text))
        vault.making_room = False
        vault.remove(_key(batch, index))
        if not (stored or vault.flush()):
            vault.try_put(_key(batch, index), text)
            vault.warn_once(Trouble.NOT_SAVED)
        yield index / len(records)
    _close(vault, batch)


def _close(vault: Vault, batch: str) -> None:
    if not vault.keys(STAGED + batch):
        vault.remove(COMMITTED + batch)


def settle(shelf: Shelf) -> None:
    """On starting: finish imports that were committed, and take in what version 1 left."""
    vault, merger = shelf.vault, _Merger(shelf)
    for key in vault.keys(OLD_LEDGER):
        results = vault.read(key, Results.from_version_1)
        if results is not None and shelf.results.merge(results):
            vault.remove(key)
    if vault.read(OLD_JOURNAL, lambda value: merger.take_journal(checked(value, dict, "journal"))):
        vault.remove(OLD_JOURNAL)
    batches = [key.removeprefix(COMMITTED) for key in vault.keys(COMMITTED)]
    for key in vault.keys(STAGED):
        committed = key.removeprefix(STAGED).partition(":")[0] in batches
        if not committed or vault.read(key, merger.take):
            vault.remove(key)
    for batch in batches:
        _close(vault, batch)


class _Merger:
    """Each method says whether what it took in reached storage."""

    def __init__(self, shelf: Shelf) -> None:
        self._shelf = shelf

    def take(self, staged: object) -> bool:
        match staged:
            case (str() as place, dict() as fields):
                return self._take(place, fields)
        raise invalid("record")

    def _take(self, place: str, fields: Fields) -> bool:
        vault = self._shelf.vault
        if place == RESULTS:
            return self._shelf.results.merge(Results.from_fields(fields))
        if place == ATTEMPT:
            return self._take_attempt(Attempt.from_fields(fields))
        if place == SETTINGS:
            return Settings(vault).fill_in(fields)
        game_id = place.removeprefix(DEALT)
        ours, theirs = read_dealt(vault, game_id), Dealt.from_fields(fields)
        if theirs.played <= ours.played:
            return True
        return write_dealt(vault, game_id, ours._replace(played=ours.played | theirs.played))

    def _take_attempt(self, theirs: Attempt) -> bool:
        shelf = self._shelf
        relatives = (
            ours
            for ours in shelf.all()
            if ours.counts_as == theirs.counts_as or ours.id == theirs.id
        )
        result = shelf.results.get(theirs)
        taken = Collection(relatives).take(theirs, won=bool(result and result.won))
        return not taken or shelf.write(taken)

    def take_journal(self, earlier: Fields) -> bool:
        """Version 1 noted what an import was about to overwrite. Merging it back loses nothing."""
        stored = True
        for key, text in earlier.items():
            if isinstance(text, str) and key.startswith(ATTEMPT):
                stored &= self._take_attempt(Attempt.from_fields(loads(text)))
            elif isinstance(text, str) and key.startswith(OLD_LEDGER):
                stored &= self._shelf.results.merge(Results.from_version_1(loads(text)))
        return stored
