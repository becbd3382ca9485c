"""The rules of eight games of solitaire. The names below are the public API."""

from engine.errors import IllegalMoveError, PatienceError
from engine.game import Game
from engine.moves import Move

__version__ = "1.0.0"
__all__ = ["Game", "IllegalMoveError", "Move", "PatienceError"]
