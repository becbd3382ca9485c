"""Keeping localStorage small, by handing its surplus to the results and the archive."""

from engine.records.attempt import Attempt
from engine.records.results import Results
from engine.records.retention import closed, surplus
from ui.saves.archive import has_moves
from ui.saves.attempt_store import AttemptStore

SPARE_KEPT = 500  # Beyond the usual, while the archive does not answer.


def tidy(store: AttemptStore, current: str) -> None:
    closing, going = surplus(store.all(), current)
    for attempt in closing:
        store.write(closed(attempt))
    results = Results()
    results.add(going)
    # The results are written first. A record that outlives that has the same id, so counts once.
    if results and not store.results.merge(results):
        return
    played = list(filter(has_moves, going))

    def discard(attempts: list[Attempt]) -> None:
        for attempt in attempts:
            if store.get(attempt.id) == attempt:  # It has not been played on meanwhile.
                store.discard(attempt.id)

    discard([attempt for attempt in going if not has_moves(attempt)])
    if played:
        kept = list(map(closed, played))
        store.archive.put(kept, lambda archived: discard(played[0 if archived else SPARE_KEPT :]))
