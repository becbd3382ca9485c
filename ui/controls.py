"""What the player can do to the game on the table."""

from typing import TYPE_CHECKING

from engine.moves import Move
from ui import speech, text
from ui.notes import Offer
from ui.table.layout import Spot
from ui.table.selection import Outcome, destinations
from ui.text import Coaching, Common, Playing, Spoken

if TYPE_CHECKING:
    from ui.app import App


class Controls:
    def __init__(self, app: "App") -> None:
        self._app = app

    def press(self, name: str) -> None:
        """One of the buttons of the fixed page."""
        actions = {"undo": self.undo, "redo": self.redo, "hint": self.hint}
        actions.get(name, self._app.navigator.opener(name))()

    def replay_input(self, done: str | tuple[str, int]) -> None:
        """A button or a spot that was pressed while Python was still starting."""
        if self._app.navigator.depth:
            return
        if isinstance(done, str):
            self.press(done)
        elif done[0] in self._app.play.rules.index:
            self._app.table.tap(Spot(*done))

    def settle(self, outcome: Outcome) -> None:
        """Act on a tap or a drop."""
        app, play = self._app, self._app.play
        if outcome.move:
            before, following = play.count, self._follows_coach(outcome.move)
            # An automatic move would step off the coach's line.
            play.move(outcome.move, auto_home=app.settings.auto_home(play.rules) and not following)
            self._moved(before)
            if not play.game.won and play.rules.is_stuck(play.game.position):
                self._say_stuck(Playing.NO_MOVES)
            elif following and not play.game.won:
                app.notes.say("", (Coaching.SHOW_MOVE, app.coach.show_move))
        elif outcome.refusal:
            app.notes.say(outcome.refusal.reason)
        elif spot := outcome.selected:
            rules, position = play.rules, play.game.position
            card = position[rules.index[spot.pile]][spot.depth]
            app.announce(speech.selection_words(rules, card, destinations(rules, position, spot)))

    def let_go(self) -> None:
        self._app.table.release()
        self._app.thinking.cancel()
        self._app.notes.dismiss()
        self._app.dismiss_tip()

    def cue(self, name: str) -> None:
        sound, haptics = map(self._app.settings.flag, ("sound", "haptics"))
        if sound or haptics:
            self._app.page.cue(name, sound=sound, haptics=haptics)

    def finish(self) -> None:
        before = self._app.play.count
        self._app.play.finish()
        self._moved(before)

    def undo(self) -> None:
        play = self._app.play
        if play.count:
            play.undo()
            self._moved(play.count)
            words = speech.move_words(play.rules, play.game.position, play.move_at(play.count))
            self._app.announce(Spoken.UNDONE.format(move=words))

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
        app.thinking.cancel()
        move = play.game.hint()
        # Asking again about the same position is the same hint.
        if move and (move != app.table.hint or app.table.proved):
            play.change(hints=play.attempt.hints + 1)
        app.table.point_out(move)
        if move:
            words = speech.move_words(play.rules, play.game.position, move)
            app.notes.say(Playing.HINT.format(move=words))
        else:
            self._say_stuck(Playing.NO_HINT)

    def fresh_starts(self) -> list[Offer]:
        dealer = self._app.dealer
        return [(Common.RESTART, dealer.restart), (Common.NEW_DEAL, dealer.new_deal)]

    def _say_stuck(self, words: str) -> None:
        app = self._app
        back = [(Coaching.WHERE, app.coach.where_lost), (Playing.UNDO, self.undo)]
        app.notes.say(words, *back * bool(app.play.count), *self.fresh_starts())

    def _follows_coach(self, move: Move) -> bool:
        table = self._app.table
        if not (table.proved and table.hint):
            return False
        rules, position = table.rules, table.position
        return rules.outline(rules.after(position, move)) == rules.outline(
            rules.after(position, table.hint)
        )

    def _moved(self, since: int) -> None:
        app, play = self._app, self._app.play
        game = play.game
        app.table.show(game.position, play.order_since(since))
        app.notes.clear()
        app.dismiss_tip()
        app.upkeep.after_move()
        if game.won:
            app.announce(Spoken.WON.format(moves=text.moves(play.count)))
            self.cue("win")
        elif since < play.count:
            move = play.move_at(since)
            app.announce(speech.happenings(play.rules, game.positions[since], move, game.position))
            self.cue("home" if move.target.startswith("f") else "place" if move.target else "draw")
