"""The app: its parts, and the one path that every event takes, from input to save to screen."""

from ui import frame
from ui.clock import Clock
from ui.controls import Controls
from ui.dealer import Dealer
from ui.markup import Action
from ui.navigator import Navigator
from ui.notes import Notes
from ui.page import Page
from ui.play import Play
from ui.saves.settings import Settings
from ui.saves.shelf import Shelf
from ui.saves.vault import Vault
from ui.table.table import Table
from ui.text import Playing


class App:
    def __init__(self, page: Page, fragment: str = "") -> None:
        self.page = page
        self.notes = Notes()
        self.vault = Vault(page.storage, self.notes.warn)
        self.settings = Settings(self.vault)
        self.shelf = Shelf(self.vault, page.tab_storage, page.now)
        self.navigator = Navigator(self)
        self.dealer = Dealer(self)
        self.controls = Controls(self)
        self.visible = True
        self.offline_ready = False
        self._clock = Clock()

        resumed = self.shelf.resume()
        self.play = resumed or self.dealer.first_game()
        self._saved = resumed and resumed.attempt
        self.shelf.watch(self.play)
        game = self.play.game
        self.table = Table(page.table, game.rules, game.position, self.controls.settle)
        self.on_input(lambda: self.dealer.open_link(fragment))

    def on_input(self, action: Action) -> None:
        """Something that the player did. It ends a stretch of play time and starts the next."""
        ms = self._clock.lap(self.page.ticks())
        # Input aimed at a table that another tab has since changed would make the wrong move.
        if not self.catch_up():
            if ms:
                self.play.change(ms=self.play.attempt.ms + ms)
            action()
        attempt = self.play.attempt
        if self.visible and attempt.moved and not self.play.game.won and not self.navigator.depth:
            self._clock.run(self.page.ticks())
        self._settle()

    def on_event(self, action: Action) -> None:
        """Something that happened by itself: a resize, a timer, a write in another tab."""
        self.catch_up()
        action()
        self._settle()

    def set_visible(self, visible: bool) -> None:
        self.visible = visible
        self.on_input(self.table.gesture.cancel)

    def take_up(self, play: Play) -> None:
        """Put another game on the table."""
        self.play, self._saved = play, None
        self.save()
        self.navigator.close_all()
        self.table.deal(play.rules, play.game.position)

    def save(self) -> None:
        if self.play.attempt != self._saved:
            self.shelf.save(self.play)
            self._saved = self.play.attempt

    def catch_up(self) -> bool:
        """Adopt what another tab did to this attempt. True if that changed the table."""
        if not self.shelf.changed_elsewhere(self.play):
            return False
        ours, theirs = self.play, self.shelf.open(self.play.attempt.id)
        self.shelf.watch(ours)
        if not theirs:
            return False
        self.play, self._saved = theirs, theirs.attempt
        if theirs.game.positions == ours.game.positions:
            return False
        self.table.show(theirs.game.position)
        self.notes.say(Playing.CAUGHT_UP)
        return True

    def _settle(self) -> None:
        self.save()
        self.table.draw()
        frame.draw(self)
