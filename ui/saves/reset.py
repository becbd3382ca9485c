"""Forgetting every result."""

from engine.records.fields import dumps
from ui.saves.results import RESULTS
from ui.saves.shelf import ATTEMPT, Shelf
from ui.saves.vault import PICTURE, UNSETTLED


def reset_statistics(shelf: Shelf) -> bool:
    """An unfinished game stays, and counts again from its next move. False if some would not go.

    Nothing is left waiting in memory for room, so what is shown afterwards is what is stored.
    """
    vault, attempts = shelf.vault, shelf.all()
    going = [ATTEMPT + attempt.id for attempt in attempts if not attempt.open]
    going += vault.keys(RESULTS, *UNSETTLED)
    # Removing comes first, and makes room for the rest.
    vault.remove(PICTURE)
    for key in going:
        vault.remove(key)
    erased = all(vault.stored(key) is None for key in going)
    for attempt in attempts:
        if attempt.open and attempt.moved:
            key, fresh = ATTEMPT + attempt.id, attempt._replace(moved=False, mistakes=None)
            if vault.try_put(key, dumps(fresh.to_fields())):
                vault.forget_unsaved(key)
            elif vault.stored(key) is None:
                shelf.write(fresh)  # It was only ever in memory.
            else:
                erased = False
    return erased
