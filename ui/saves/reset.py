"""Forgetting every result."""

from engine.records.attempt import new_id
from engine.records.fields import dumps
from ui.saves.shelf import Shelf
from ui.saves.vault import ATTEMPT, CUT_SHORT, MEND, PICTURE, RESET, RESULTS, UNSETTLED


def reset_statistics(shelf: Shelf) -> bool:
    """An unfinished game stays, and counts again from its next move. False if some would not go.

    Nothing is left waiting in memory for room, so what is shown afterwards is what is stored. The
    archive is emptied by the next request to it.
    """
    vault, attempts = shelf.vault, shelf.all()
    going = [ATTEMPT + attempt.id for attempt in attempts if not attempt.open]
    going += vault.keys(RESULTS, MEND, CUT_SHORT, *UNSETTLED)
    # Removing comes first, and makes room for the rest.
    vault.remove(PICTURE)
    for key in going:
        vault.remove(key)
    erased = all(vault.stored(key) is None for key in going)
    erased &= vault.put(RESET, new_id()) or not vault.works()
    for attempt in attempts:
        if attempt.open:
            key, fresh = ATTEMPT + attempt.id, attempt.after_reset()
            if vault.try_put(key, dumps(fresh.to_fields())):
                vault.forget_unsaved(key)
            elif vault.stored(key) is None:
                shelf.write(fresh)  # It was only ever in memory.
            elif attempt.moved:
                erased = False
    return erased
