"""When storage is seen to: soon after the start, and whenever damage is found."""

from ui.kit.chore import Chore
from ui.kit.page import DIALOGS, Page
from ui.saves.attempt_store import AttemptStore

AFTER_MS = 200


class Upkeep:
    def __init__(self, page: Page, store: AttemptStore) -> None:
        self._page, self._store = page, store
        self._under_way = False
        store.storage.on_damage = self.begin

    def begin(self) -> None:
        if not self._under_way:
            self._under_way = True
            self._page.load_part(DIALOGS, self._loaded)

    def _loaded(self, arrived: bool) -> None:
        if not arrived:
            self._ended(None)
            return
        from ui.saves.upkeep import keeping_up

        Chore(self._page, "upkeep", keeping_up(self._store), self._ended).go_on_after(AFTER_MS)

    def _ended(self, _: None) -> None:
        self._under_way = False
