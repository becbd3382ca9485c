"""Whether FreeCell's ease comes true, and how long Hint's wins are."""

import shutil
import subprocess
from collections.abc import Iterator
from statistics import mean, median

from engine import Game
from engine.coach import advise, analyse
from tools.bench.play import FIRST_DEAL, UNDOS
from tools.players import hasty, playing, tempted

DEALS, EVERY = 100, 14


def measure() -> Iterator[str]:
    deals = range(FIRST_DEAL, FIRST_DEAL + DEALS)
    results: dict[float, list[bool]] = {}
    for deal in deals:
        game = hasty("freecell", deal)
        for position in game.positions[:-1:EVERY]:
            if ease := analyse(start := Game(game.entry, position)).ease[0]:
                results.setdefault(ease, []).append(playing(start, tempted, deal, UNDOS).won)
    for ease, won in sorted(results.items()):
        yield f"at an ease of {ease:.0%}, careless play with undos wins {mean(won):.0%} of {len(won)}"
    starts = [Game.deal("freecell", deal) for deal in deals]
    yield f"Hint's win takes a median {median(len(advise(start).moves) for start in starts)} moves"
    for options in ("-l lg", "-l lg -opt") if shutil.which("fc-solve") else ():
        yield f"that of fc-solve {options} takes {median(_moves_of(s, options) for s in starts)}"


def _moves_of(start: Game, options: str) -> int:
    command = ["fc-solve", "-m", *options.split()]
    said = subprocess.run(command, input=start.board(), capture_output=True, text=True, check=True)
    return said.stdout.count("\nMove ")
