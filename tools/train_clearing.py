"""Fits the weights of Golf, TriPeaks or Pyramid by self-play. See docs/clearing.md."""

import argparse
import random
from collections.abc import Iterator
from math import sqrt
from pathlib import Path
from time import process_time
from typing import Any

from engine import Game
from engine.advice.clearing.golf import GolfPlayer
from engine.advice.clearing.player import Player, Way
from engine.advice.clearing.pyramid import PyramidPlayer
from engine.advice.clearing.tripeaks import TriPeaksPlayer
from engine.advice.clearing.weights import UNIT, chance_of, packed, path_of
from engine.work import finished

PLAYERS: dict[str, type[Player[Any]]] = {
    "golf": GolfPlayer,
    "tripeaks": TriPeaksPlayer,
    "pyramid": PyramidPlayer,
}
GAMES = {"golf": 40_000, "tripeaks": 20_000, "pyramid": 20_000}
FIRST_RATE, LAST_RATE = 0.06, 0.02
CARRIED = 0.6  # How much of a choice's target comes from beyond the next choice.
REPORTS = 10


def played_out(player: Player[Any], table: Any, rng: random.Random) -> Iterator[Way[Any]]:
    """Each way that is chosen, with the unseen cards coming at random. The last is the result."""
    while True:
        way = finished(player.ways(table, 0))[0]
        yield way
        if way.turning is None:
            return
        counts, tables = zip(*player.turned(way.turning), strict=True)
        [table] = rng.choices(tables, counts)


def train(game_id: str, games: int, seed: int) -> list[int]:
    kind, rng = PLAYERS[game_id], random.Random(seed)
    weights = [0] * kind.feature_count
    exact, errors, won = [0.0] * len(weights), [1.0] * len(weights), 0.0
    for played in range(games):
        game, player = Game.deal(game_id, seed + played), kind(weights)
        start = player.table(game.entry.advice.sight(game.positions).position)
        *choices, result = played_out(player, start, rng)
        rate, target = FIRST_RATE + (LAST_RATE - FIRST_RATE) * played / games, result.chance
        for way in reversed(choices):
            features = player.features(way.turning)
            error = target - chance_of(weights, features)
            for i in features:
                errors[i] += error * error
                exact[i] += rate * error / sqrt(errors[i])
                weights[i] = round(exact[i] * UNIT)
            target = CARRIED * target + (1 - CARRIED) * chance_of(weights, features)
        won += result.chance
        if (played + 1) % (batch := max(games // REPORTS, 1)) == 0:
            print(f"{played + 1} games, {process_time():.0f} s: {won / batch:.1%} won", flush=True)
            won = 0
    return weights


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=PLAYERS)
    parser.add_argument("--games", type=int)
    parser.add_argument("--seed", type=int, default=1, help="the first deal, and the luck")
    options = parser.parse_args()
    weights = train(options.game, options.games or GAMES[options.game], options.seed)
    Path(path_of(options.game)).write_bytes(packed(weights))


if __name__ == "__main__":
    main()
