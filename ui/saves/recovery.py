"""Browsers write localStorage to the disk late, so a killed one comes back with old saves."""

from engine.records.attempt import Attempt
from engine.records.fields import dumps
from engine.records.results import result_of
from ui.saves.archive import readable
from ui.saves.attempt_store import AttemptStore
from ui.saves.safe_storage import ASIDE, ATTEMPT, CURRENT


def recover(store: AttemptStore) -> None:
    """Bring back whichever of the archive's latest records are ahead of ours."""
    storage = store.storage
    # Nearly always they are the same, which is told without parsing either.
    differing = (text for text in store.archive.recent() if storage.get(_key_of(text)) != text)
    ahead = [attempt for attempt in readable(differing) if _is_ahead(store, attempt)]
    if not ahead:
        return
    pointed = store.get(storage.get(CURRENT) or "")
    for attempt in ahead:
        store.write(attempt)
    if not pointed or pointed.updated < ahead[0].updated:
        storage.put(CURRENT, ahead[0].id)
    storage.call_for_mending(CURRENT)  # Older games' results may have gone with them.


def _key_of(text: str) -> str:
    return ATTEMPT + text.partition('"id":"')[2].partition('"')[0]


def _is_ahead(store: AttemptStore, theirs: Attempt) -> bool:
    if ours := store.get(theirs.id):
        return ours.updated < theirs.updated
    key = ATTEMPT + theirs.id
    if store.storage.get(key) or store.storage.stored(ASIDE + key) == dumps(theirs.to_fields()):
        return False  # Ours is from a newer version, or this very record would not replay.
    return theirs.open or bool(result_of(theirs) and not store.results.get(theirs))
