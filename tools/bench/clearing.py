"""Whether the mistakes named in Golf, TriPeaks and Pyramid are real, and what a review costs."""

import argparse
import random
from collections import Counter
from collections.abc import Iterator, Sequence
from statistics import mean, median
from time import process_time

from engine import Game, Move
from engine.advice.clearing.weights import trained
from engine.coach import analyse
from engine.piles import Position
from tools.bench.play import FIRST_HINT_DEAL, any_move, share_won
from tools.train_clearing import PLAYERS, played_out

MISTAKES, PLAYOUTS = 60, 100


def won_after(game: Game, position: Position, moves: Sequence[Move]) -> float:
    """How often the player in training wins after `moves`, with the unseen cards at random."""
    seen = game.entry.advice.sight([position]).position
    for move in moves:
        seen = game.rules.after(seen, move)
    player = PLAYERS[game.rules.id](trained(game.rules.id))
    table = player.table(seen)
    results = ([*played_out(player, table, random.Random(seed))][-1] for seed in range(PLAYOUTS))
    return mean(result.chance == 1 for result in results)


def mistakes(game_id: str) -> Iterator[str]:
    times, said, losses, kinds = [], [], list[float](), Counter[str]()
    deal = FIRST_HINT_DEAL
    while len(losses) < MISTAKES:
        game, deal, start = any_move(game_id, deal), deal + 1, process_time()
        report = analyse(game)
        times.append(process_time() - start)
        for mistake in report.mistakes:
            before, move = game.positions[mistake.move - 1], game.moves[mistake.move - 1]
            losses.append(won_after(game, before, mistake.better) - won_after(game, before, [move]))
            said.append(mistake.loss)
            kinds[mistake.reason.code] += 1
    yield (
        f"{game_id}: {len(times)} reviews take a median {median(times):.2f} s of CPU, "
        f"and at most {max(times):.2f} s"
    )
    yield (
        f"{game_id}: really worse {share_won(sum(loss > 0 for loss in losses), len(losses))}; "
        f"mean loss said {mean(said):.0%}, played out {mean(losses):.0%}; {dict(kinds)}"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=PLAYERS)
    print(*mistakes(parser.parse_args().game), sep="\n")


if __name__ == "__main__":
    main()
