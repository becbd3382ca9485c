"""Keeping to a proved way to win."""

from engine.game import Game
from engine.moves import Move
from engine.piles import Position


def rest_of_win(won: Game, position: Position) -> list[Move] | None:
    """The moves that win from `position`, if the game that was `won` went through it."""
    # A position met twice is taken at its later visit, so following the win never circles.
    if position in won.positions:
        return won.moves[len(won.moves) - won.positions[::-1].index(position) :]
    # The player may have used another free cell or gap than the win does.
    rules, game = won.rules, Game(won.entry, position)
    forms, here = list(map(rules.canonical, won.positions)), rules.canonical(position)
    if here not in forms:
        return None
    for wanted in forms[len(forms) - forms[::-1].index(here) :]:
        ends = ((rules.after(game.position, m), m) for m in game.legal_moves())
        move = next((m for end, m in ends if rules.canonical(end) == wanted), None)
        if move is None:
            return None
        game.play(move)
    return game.moves if game.won else None
