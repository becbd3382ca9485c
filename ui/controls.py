"""What the player can do to the game on the table."""

from typing import TYPE_CHECKING

from ui import speech
from ui.table.selection import Outcome
from ui.text import Common, Playing

if TYPE_CHECKING:
    from ui.app import App


class Controls:
    def __init__(self, app: "App") -> None:
        self._app = app

    def press(self, name: str) -> None:
        """One of the buttons of the fixed page."""
        actions = {"undo": self.undo, "redo": self.redo, "hint": self.hint}
        actions.get(name, self._app.navigator.opener(name))()

    def settle(self, outcome: Outcome) -> None:
        """Act on a tap or a drop."""
        play = self._app.play
        if outcome.move:
            before = play.count
            play.move(outcome.move, auto_home=self._app.settings.auto_home(play.rules))
            self._moved(before)
        elif outcome.refusal:
            self._app.notes.say(outcome.refusal.reason)

    def finish(self) -> None:
        before = self._app.play.count
        self._app.play.finish()
        self._moved(before)

    def undo(self) -> None:
        play = self._app.play
        if play.count:
            play.undo()
            self._moved(play.count)

    def redo(self) -> None:
        play = self._app.play
        if play.can_redo:
            before = play.count
            play.redo()
            self._moved(before)

    def hint(self) -> None:
        app = self._app
        play = app.play
        if play.game.won:
            return
        move = play.game.hint()
        # Asking again about the same position is the same hint.
        if move and move != app.table.hint:
            play.change(hints=play.attempt.hints + 1)
        app.table.release()
        app.table.hint = move
        if move:
            words = speech.move_words(play.rules, play.game.position, move)
            app.notes.say(Playing.HINT.format(move=words))
            return
        offers = [(Common.RESTART, app.dealer.restart), (Common.NEW_DEAL, app.dealer.new_deal)]
        app.notes.say(Playing.NO_HINT, *[(Playing.UNDO, self.undo)] * bool(play.count), *offers)

    def _moved(self, since: int) -> None:
        app = self._app
        app.table.show(app.play.game.position, app.play.order_since(since))
        app.notes.clear()
