"""Putting another game on the table, and telling the player what they should know about it."""

from engine.entry import Family
from engine.errors import PatienceError
from engine.formats.links import Link, parse_link
from engine.records.attempt import Attempt
from ui.kit.page import Page
from ui.saves.settings import Settings
from ui.screens.navigator import Navigator
from ui.screens.notes import Notes
from ui.session.dealer import Dealer
from ui.session.session import Session
from ui.words import names
from ui.words.catalogue import Common, Dealing, Playing, Trouble


class GameSwitch:
    def __init__(
        self,
        page: Page,
        settings: Settings,
        session: Session,
        dealer: Dealer,
        navigator: Navigator,
        notes: Notes,
    ) -> None:
        self._page, self._settings, self._session = page, settings, session
        self._dealer, self._navigator, self._notes = dealer, navigator, notes

    def new_deal(self, family: Family | None = None) -> None:
        self._session.save()
        attempt = self._dealer.next_deal(family or self._session.entry.family)
        self._begin(attempt)
        if self._settings.grade() and attempt.kind != "winnable":
            self._notes.warn(Dealing.NONE_READY)
        self._dealer.prepare_more(attempt.game)

    def restart(self) -> None:
        self.start(self._session.attempt.link())

    def start(self, link: Link, *, counts: bool = True) -> None:
        """Begin a new attempt. A link that cannot be played raises before anything changes."""
        self._session.save()  # What it has proved about its deal may bear on the new attempt.
        self._begin(self._dealer.attempt_at(link, counts=counts))

    def open(self, link: Link) -> None:
        """Like `start`, except that a daily that has been begun is carried on."""
        if begun := self._dealer.begun_daily(link):
            self.resume(begun.id)
        else:
            self.start(link)

    def open_link(self, text: str) -> None:
        if not text:
            return
        try:
            self.open(parse_link(text, self._page.today()))
        except PatienceError as error:
            self._navigator.close_all()
            self._notes.say(Trouble.BAD_LINK.format(cause=error.reason))

    def resume(self, attempt_id: str) -> None:
        left = self._session.attempt
        self._navigator.close_all()
        if attempt_id != left.id and self._session.resume(attempt_id):
            self._arrived(left)

    def _begin(self, attempt: Attempt) -> None:
        left = self._session.attempt
        self._session.begin(attempt)
        self._navigator.close_all()
        self._arrived(left)

    def _arrived(self, left: Attempt) -> None:
        attempt, notes = self._session.attempt, self._notes
        notes.announce(f"{names.game_name(self._session.entry)}. {names.deal_and_kind(attempt)}.")
        if left.unfinished:
            notes.say("", (Common.PREVIOUS, lambda: self.resume(left.id)))
        else:
            notes.say("" if attempt.counts else Playing.NOT_COUNTED)
