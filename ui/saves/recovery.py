"""Browsers write localStorage to the disk late, so a killed one comes back with old saves."""

from engine.records.attempt import Attempt
from engine.records.fields import dumps
from engine.records.results import result_of
from ui.saves.archive import readable
from ui.saves.shelf import CURRENT, Shelf
from ui.saves.vault import ASIDE, ATTEMPT


def recover(shelf: Shelf) -> None:
    """Bring back whichever of the archive's latest records are ahead of ours."""
    vault = shelf.vault
    # Nearly always they are the same, which is told without parsing either.
    differing = (text for text in shelf.archive.recent() if vault.get(_key_of(text)) != text)
    ahead = [attempt for attempt in readable(differing) if _is_ahead(shelf, attempt)]
    if not ahead:
        return
    pointed = shelf.get(vault.get(CURRENT) or "")
    for attempt in ahead:
        shelf.write(attempt)
    if not pointed or pointed.updated < ahead[0].updated:
        vault.put(CURRENT, ahead[0].id)
    vault.call_for_mending(CURRENT)  # Older games' results may have gone with them.


def _key_of(text: str) -> str:
    return ATTEMPT + text.partition('"id":"')[2].partition('"')[0]


def _is_ahead(shelf: Shelf, theirs: Attempt) -> bool:
    if ours := shelf.get(theirs.id):
        return ours.updated < theirs.updated
    key = ATTEMPT + theirs.id
    if shelf.vault.get(key) or shelf.vault.stored(ASIDE + key) == dumps(theirs.to_fields()):
        return False  # Ours is from a newer version, or this very record would not replay.
    return theirs.open or bool(result_of(theirs) and not shelf.results.get(theirs))
