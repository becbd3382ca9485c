"""Compares values of one of Spider's weights, by the games that Hint wins with each.

    python -m tools.tune_spider spider-1 move_before_turn 0 3 --deals 200

Every value plays the same deals, which no measurement uses, so a run always gives the same result.
"""

import argparse

from engine import Game
from engine.advice.spider_plan import Weights, plan, weights_for
from engine.games.spider import Spider
from engine.registry import GAMES
from engine.work import finished
from tools.bench.play import share_won

FIRST_DEAL = 5_000_001


def wins(rules: Spider, weights: Weights, deal: int) -> bool:
    game = Game.deal(rules.id, deal)
    while not game.won:
        seen = game.entry.advice.sight([game.position]).position
        moves = finished(plan(rules, weights, seen, ()))
        if not moves:
            break
        for move in moves:
            game.play(move)
    return game.won


def main() -> None:
    modes = {name: entry.rules for name, entry in GAMES.items() if isinstance(entry.rules, Spider)}
    parser = argparse.ArgumentParser(prog="python -m tools.tune_spider")
    parser.add_argument("game", choices=modes)
    parser.add_argument("weight", choices=Weights._fields)
    parser.add_argument("values", type=float, nargs="+")
    parser.add_argument("--deals", type=int, default=200, help="how many each value plays")
    arguments = parser.parse_args()
    if arguments.deals < 1:
        parser.error("--deals must be at least 1")
    if arguments.weight == "move" and min(arguments.values) <= 0:
        parser.error("a move must cost more than 0, or a plan may never end")
    rules, deals = modes[arguments.game], range(FIRST_DEAL, FIRST_DEAL + arguments.deals)
    for value in arguments.values:
        weights = weights_for(rules)._replace(**{arguments.weight: value})
        won = sum(wins(rules, weights, deal) for deal in deals)
        print(f"{arguments.weight} {value:g}: wins {share_won(won, len(deals))}", flush=True)


if __name__ == "__main__":
    main()
