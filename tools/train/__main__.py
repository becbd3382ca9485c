"""`python -m tools.train DRAW`: learn one mode's weights by self-play, from zero."""

import argparse
import json
from pathlib import Path
from time import process_time

from engine.advice.fair.features import COUNT_TABLE, COUNTS
from engine.advice.fair.weights import file_name, packed
from engine.games.klondike import Klondike
from tools.setup import CACHE, ROOT
from tools.train.native import NativePlayer

FIRST_DEAL = 10_000_000  # Lower deals are kept for tuning and measuring.
GAMES = {1: 300_000, 3: 600_000}
EFFORT = (30, 600)
FIRST_RATE, LAST_RATE = 0.03, 0.004
# Added to every sum of weights, so it changes no choice. Hint wins more in Draw 1 than training
# does, where the search is shorter and the talon is played sooner. Set on the tuning deals.
LIFT = {1: 0.125, 3: 0.0}
ROUND = 20_000  # Games between checkpoints.


def train(draw: int, games: int, seed: int, checkpoint: Path, every: int = ROUND) -> bytes:
    """Play deals from `seed` up. A checkpoint of the same run is carried on, to the same result."""
    rules, player = Klondike(draw), NativePlayer(draw, [], EFFORT)
    run, done = [draw, games, seed], 0
    if checkpoint.exists() and (saved := json.loads(checkpoint.read_text()))["run"] == run:
        done, player.weights[:], player.errors[:] = saved["done"], saved["weights"], saved["errors"]
    while done < games:
        batch, wins = range(done, min(done + every, games)), 0
        for game in batch:
            rate = FIRST_RATE * (LAST_RATE / FIRST_RATE) ** (game / games)
            wins += player.wins(rules.deal(seed + game), rate)
        done = batch.stop
        saved = {"run": run, "done": done, "weights": player.weights[:], "errors": player.errors[:]}
        checkpoint.parent.mkdir(parents=True, exist_ok=True)
        draft = checkpoint.with_suffix(".draft")
        draft.write_text(json.dumps(saved))
        draft.replace(checkpoint)
        won = wins / len(batch)
        print(f"{done:,} of {games:,} games: {won:.1%} won, {process_time():.0f} s", flush=True)
    weights = player.weights[:]
    for index in range(COUNTS, COUNTS + COUNT_TABLE):  # Exactly one of these is always in use.
        weights[index] += LIFT[draw]
    return packed(weights)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.train", description=__doc__)
    parser.add_argument("draw", type=int, choices=GAMES)
    parser.add_argument("--games", type=int, help="default: as many as the shipped weights had")
    parser.add_argument("--seed", type=int, default=FIRST_DEAL, help="the first deal to play")
    parser.add_argument("--out", type=Path, help="default: the engine's own weight file")
    parser.add_argument("--checkpoint", type=Path, help="default: a file in .cache/")
    options = parser.parse_args()
    draw, games = options.draw, GAMES[options.draw] if options.games is None else options.games
    if options.seed < FIRST_DEAL or games < 1:
        parser.error(f"train on one game or more, from deal {FIRST_DEAL} up")
    out = options.out or ROOT / "engine" / "advice" / "fair" / file_name(draw)
    checkpoint = options.checkpoint or CACHE / f"training-draw-{draw}.json"
    out.write_bytes(train(draw, games, options.seed, checkpoint))
    print(f"Wrote {out}")


if __name__ == "__main__":
    main()
