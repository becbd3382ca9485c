"""Small random endgames, and the plain search that the solver's pruning is checked against."""

from engine import Game
from engine.cards import alternates, face_down, turned, uncovered
from engine.registry import GAMES


def _split(cards, parts, rng):
    piles = [bytearray() for _ in range(parts)]
    for card in cards:
        rng.choice(piles).append(card)
    return [bytes(pile) for pile in piles]


def _homes_and_rest(rules, rng, lowest):
    suits = [rules.deck.cards[13 * i : 13 * i + 13] for i in range(4)]
    heights = [rng.randint(lowest, 12) for _ in suits]
    rest = [card for suit, height in zip(suits, heights, strict=True) for card in suit[height:]]
    rng.shuffle(rest)
    return [suit[:height] for suit, height in zip(suits, heights, strict=True)], rest


def klondike(game_id, rng):
    rules = GAMES[game_id].rules
    homes, rest = _homes_and_rest(rules, rng, 6)
    size, used = rng.randint(0, min(7, len(rest) - 2)), rng.randint(1, 7)
    talon, columns = [], [uncovered(face_down(c)) for c in _split(rest[size:], used, rng)]
    for card in rest[:size]:
        parents = [i for i, column in enumerate(columns) if column and alternates(card, column[-1])]
        if parents and rng.random() < 0.4:
            columns[parents[0]] += bytes((card,))
        else:
            talon.append(card)
    cut = rng.randint(0, len(talon))
    stock, waste = turned(bytes(talon[cut:])), bytes(talon[:cut])
    return Game(GAMES[game_id], (*columns, *[b""] * (7 - used), *homes, stock, waste))


def freecell(game_id, rng):
    """Few cards leave too much room to lose, so the cells start full, with high cards on top."""
    rules = GAMES[game_id].rules
    homes, rest = _homes_and_rest(rules, rng, 0)
    while len(rest) < 24:
        homes, rest = _homes_and_rest(rules, rng, 0)
    rest.sort(key=lambda card: (card & 15) + rng.gauss(0, 4))
    cells = [bytes((rest.pop(),)) for _ in range(4)]
    return Game(GAMES[game_id], (*(bytes(rest[i::8]) for i in range(8)), *homes, *cells))


def spider(game_id, rng):
    rules = GAMES[game_id].rules
    sets = [rules.deck.cards[13 * i : 13 * i + 13] for i in range(8)]
    left = rng.randint(2, 4)
    rest = list(b"".join(sets[:left]))
    rest.sort(key=lambda card: (card & 15) + rng.gauss(0, 3))
    stock = face_down(bytes(rest.pop(rng.randrange(len(rest))) for _ in range(rng.choice([0, 10]))))
    columns = [uncovered(face_down(bytes(rest[i::10]))) for i in range(10)]
    return Game(GAMES[game_id], (*columns, *(s[::-1] for s in sets[left:]), *[b""] * left, stock))


def endgame(game_id, rng):
    family = GAMES[game_id].family.name
    if family == "klondike" or rng.random() < 0.5:
        return globals()[family](game_id, rng)
    # In these games the small losses are near the end of games that were played badly.
    game = Game.deal(game_id, rng.randint(1, 10**6))
    while len(game.positions) < 60 and (moves := game.legal_moves()):
        game.play(rng.choice(moves))
    return game


def exhaustive(game, limit, take_back=True):
    """Every legal move of the real rules, tidiest position first. None if it meets `limit`."""
    rules = game.rules

    def key(position):
        if game.entry.family.name == "spider" and position[-1]:
            return position
        return rules.canonical(position)

    stack, met = [game.position], {key(game.position)}
    while stack:
        position = stack.pop()
        if rules.won(position):
            return "winnable"
        moves = [m for m in rules.legal_moves(position) if take_back or m.source[0] != "f"]
        new = []
        for after in (rules.after(position, move) for move in reversed(moves)):
            if (known_as := key(after)) not in met:
                met.add(known_as)
                new.append(after)
        stack += sorted(new, key=game.entry.advice.disorder, reverse=True)
        if len(met) > limit:
            return None
    return "unwinnable"
