"""The constants that scripts share with Python, taken from the modules that own them."""

from engine.cards import RANKS, SUITS
from engine.records.backup import MAX_BYTES
from ui.saves import picture, settings, shelf
from ui.saves.vault import PREFIX
from ui.table.gesture import TAP_WITHIN
from ui.text import RANK_SIGNS, Choices

# The page's scripts read this as `SHARED`.
SHARED = {
    "keys": {
        "settings": PREFIX + settings.KEY,
        "picture": PREFIX + picture.KEY,
        "current": PREFIX + shelf.CURRENT,
        "attemptPrefix": PREFIX + shelf.ATTEMPT,
    },
    "versions": {"settings": settings.VERSION, "picture": picture.VERSION},
    "looks": list(Choices.LOOKS),
    "rankSigns": dict(zip(RANKS, RANK_SIGNS[1:], strict=True)),
    "suits": SUITS,
    "tapWithin": TAP_WITHIN,
    "maxBackupBytes": MAX_BYTES,
}
