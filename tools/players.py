"""Stand-ins for a person, for measurements and pictures. They have no part in hints or grades."""

import random

from engine import Game, Move
from engine.cards import face_down_count, rank
from engine.piles import Position


def _appeal(game: Game, move: Move) -> int:
    """What catches the eye: a card going home, a card turning over, then a card onto a card."""
    rules, position = game.rules, game.position
    if not move.target:
        return 1
    source, kind = position[rules.index[move.source]], rules.pile(move.target).kind
    under = position[rules.index[move.target]]
    if kind == "foundation":
        return 5
    if 0 < face_down_count(source) == len(source) - move.size:
        return 4
    left = source[: -move.size]
    built = len(left) > face_down_count(source) and rank(left[-1]) == rank(source[-move.size]) + 1
    source_kind = rules.pile(move.source).kind
    if source_kind == "foundation" or (built and source_kind == "column"):
        same_suit = under and rules.deck.suit(under[-1]) == rules.deck.suit(source[-move.size])
        joins = same_suit and rules.deck.suit(left[-1]) != rules.deck.suit(under[-1])
        return 3 if joins else 0
    return 3 if kind == "column" and under else 2


def _options(game: Game, met: set[Position], rng: random.Random) -> list[Move]:
    """The tempting moves that lead somewhere new, the most tempting last."""
    rules, position = game.rules, game.position
    ranked = [(_appeal(game, move), rng.random(), move) for move in game.legal_moves()]
    return [
        move
        for appeal, _, move in sorted(ranked)
        if appeal and rules.canonical(rules.after(position, move)) not in met
    ]


def careless(game_id: str, deal: int, seed: int = 0, undos: int = 0) -> Game:
    """Plays the most tempting move without thinking ahead. When stuck it may undo, a few times."""
    game, rng = Game.deal(game_id, deal), random.Random(f"{deal}/{seed}")
    met = {game.rules.canonical(game.position)}
    while not game.won:
        if options := _options(game, met, rng):
            game.play(options[-1])
            met.add(game.rules.canonical(game.position))
        elif undos and len(game.positions) > 1:
            undos -= 1
            game.undo()
        else:
            break
    return game


def by_hint(game_id: str, deal: int) -> Game:
    """Follows Hint until it has nothing to say."""
    game = Game.deal(game_id, deal)
    while move := game.hint():
        game.play(move)
    return game


def by_rule_of_thumb(game_id: str, deal: int, limit: int) -> Game:
    """Follows the simple plan, which is quick and never changes, for at most `limit` moves."""
    game = Game.deal(game_id, deal)
    advice, columns = game.entry.advice, game.rules.columns
    hidden, since = 0, 0
    while not game.won and (room := limit - len(game.moves)):
        # No position from before a card turned over can come again, and a long past is slow.
        if (now := sum(face_down_count(game.position[i]) for i in columns)) != hidden:
            hidden, since = now, len(game.positions) - 1
        moves = advice.simple_plan(advice.sight(game.positions[since:]))
        if not moves:
            break
        for move in moves[:room]:
            game.play(move)
    return game
