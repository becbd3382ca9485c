"""From a moment of a review back to the table, to play on from there."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from ui.coach.coach import Coach
from ui.coach.review import Review
from ui.screens.notes import Notes
from ui.screens.play_controls import PlayControls
from ui.screens.viewer import Viewer
from ui.session.session import Session
from ui.words.catalogue import Playing

if TYPE_CHECKING:
    from ui.screens.second_try import SecondTry


class ReviewExits:
    def __init__(
        self,
        session: Session,
        coach: Coach,
        controls: PlayControls,
        viewer: Viewer,
        second_try: Callable[[], "SecondTry"],
        notes: Notes,
    ) -> None:
        self._session, self._coach, self._controls = session, coach, controls
        self._viewer, self._second_try, self._notes = viewer, second_try, notes

    def rewind(self, review: Review) -> None:
        self._notes.say(self._carry_on(review), self._controls.offer_winning_move)

    def try_again(self, review: Review) -> None:
        if mistake := review.mistake:
            caveat = self._carry_on(review)
            self._second_try().begin(review.game, mistake)
            self._notes.add(caveat)

    def _carry_on(self, review: Review) -> str:
        """Returns what the player should know before they move."""
        review.seek(review.moment or 0)
        self._viewer.carry_on(review)
        self._coach.dismiss()
        return "" if self._session.attempt.counts else Playing.NOT_COUNTED
