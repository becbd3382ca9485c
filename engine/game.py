"""A game in progress: the rules, the moves so far, and the moves that were undone."""

from collections.abc import Iterable
from copy import copy

from engine.errors import IllegalMoveError, PatienceError, quoted
from engine.games import rules_for
from engine.moves import Move
from engine.piles import Position
from engine.rules import Rules
from engine.shuffle import checked_deal


class Game:
    """Make one with `Game.deal` or `Game.from_board`."""

    def __init__(self, rules: Rules, start: Position) -> None:
        self.rules = rules
        self.positions = [start]  # The start, then the position after each move played.
        self._played: list[Move] = []
        self._undone: list[Move] = []
        self._plan: dict[Position, Move] = {}

    @classmethod
    def deal(cls, game_id: str, number: int) -> "Game":
        rules = rules_for(game_id)
        return cls(rules, rules.deal(checked_deal(number)))

    @classmethod
    def from_board(cls, game_id: str, text: str) -> "Game":
        from engine.board import read_board

        rules = rules_for(game_id)
        return cls(rules, read_board(rules, text))

    def board(self) -> str:
        from engine.board import write_board

        return write_board(self.rules, self.position)

    @property
    def position(self) -> Position:
        return self.positions[-1]

    @property
    def moves(self) -> list[Move]:
        return self._played.copy()

    @property
    def won(self) -> bool:
        return self.rules.won(self.position)

    def piles(self) -> dict[str, list[str]]:
        name = self.rules.deck.name
        pairs = zip(self.rules.index, self.position, strict=True)
        return {pile: [name(card) for card in cards] for pile, cards in pairs}

    def legal_moves(self) -> list[Move]:
        return self.rules.legal_moves(self.position)

    def play(self, move: Move | str) -> None:
        """Make exactly this move, and forget the moves that were undone."""
        if isinstance(move, str):
            move = Move.parse(move)
        elif not isinstance(move, Move):
            raise PatienceError(f"{quoted(move)} is not a move.")
        if not self.rules.allows(self.position, move):
            number = len(self.positions)
            raise IllegalMoveError(f"Move {number}, {move}, is not legal. {self._why_not(move)}")
        self._undone.clear()
        self._advance(move)

    def undo(self) -> Move:
        if not self._played:
            raise IllegalMoveError("There is no move to undo.")
        self.positions.pop()
        self._undone.append(self._played.pop())
        return self._undone[-1]

    def redo(self) -> Move:
        if not self._undone:
            raise IllegalMoveError("There is no move to redo.")
        self._advance(self._undone.pop())
        return self._played[-1]

    def hint(self) -> Move | None:
        """A useful move, chosen without seeing any hidden card; None when there is none."""
        if self.won:
            return None
        rules, position = self.rules, self.position
        if position not in self._plan:
            # Keeping to a plan is what stops a hint from dithering between two of them.
            self._plan = {}
            for move in rules.plan(rules.conceal(position), self.positions):
                self._plan[position] = move
                position = rules.after(position, move)
        return self._plan.get(self.position)

    def branch(self, moves: Iterable[Move | str] = ()) -> "Game":
        """A new game that starts from this position, with `moves` played."""
        game = Game(self.rules, self.position)
        for move in moves:
            game.play(move)
        return game

    def copy(self) -> "Game":
        game = copy(self)
        game.positions, game._played = self.positions.copy(), self._played.copy()
        game._undone = self._undone.copy()
        return game

    def _advance(self, move: Move) -> None:
        self.positions.append(self.rules.after(self.position, move))
        self._played.append(move)

    def _why_not(self, move: Move) -> str:
        rules, position = self.rules, self.position
        if self.won:
            return "The game is already won."
        for name in filter(None, (move.source, move.target)):
            if name not in rules.index:
                return f"{rules.title} has no pile {name}."
        if refusal := rules.refusal(position, move):
            return refusal.reason
        cards = position[rules.index[move.source]]
        if not cards:
            return f"Pile {move.source} is empty."
        if not 1 <= move.size <= rules.liftable(position, rules.index[move.source]):
            return f"Those cards cannot be lifted from {move.source}."
        return f"{rules.deck.name(cards[-move.size])} does not go on {move.target}."
