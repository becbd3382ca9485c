"""Noticing that the game on the table is over, however the player came to it."""

from engine.dead_end import finding_dead_end
from ui.kit.chore import Chore
from ui.kit.page import Page
from ui.session.session import Session

FIRST_SLICE_MS = 2  # Most positions show a way on well within this.
SLICE_MS = 8  # The player is playing on meanwhile.


class Ending:
    def __init__(self, page: Page, session: Session) -> None:
        self._page, self._session = page, session
        self._looked_at: object = None
        self._chore: Chore[bool] | None = None
        self._over = self.reached = False

    def look(self, *, pressing: bool) -> None:
        """The notice takes room from the table, so it waits for a finger to be lifted."""
        session = self._session
        if session.place != self._looked_at:
            self._looked_at, self._over, self.reached = session.place, False, False
            if self._chore:
                self._chore.cancel()
            work = finding_dead_end(session.game.rules, session.game.positions)
            self._chore = Chore(self._page, "ending", work, self._found, SLICE_MS)
            self._chore.go_on(FIRST_SLICE_MS)
        self.reached = self.reached or (self._over and not pressing)
        if self._over and session.attempt.open:
            session.note_over()

    def _found(self, over: bool) -> None:
        self._over = over
