"""A game's review, for a terminal."""

from itertools import groupby
from typing import Any

from engine.advice.report import Mistake, Report
from engine.coach.questions import analyse
from engine.game import Game
from engine.moves import Move

WIDTH = 72


def printed_review(game: Game) -> tuple[str, dict[str, Any]]:
    """The review in words, and the same for JSON."""
    report, played = analyse(game), game.moves
    count = len(played)
    outcome = f"{'Won in' if game.won else 'Not won after'} {count} move{'s' * (count != 1)}."
    parts = [outcome, *_chances(report), *(_mistake(game, each) for each in report.mistakes)]
    if not report.mistakes:
        parts.append("No clear mistake was found.")
    mistakes = [
        {
            "move": mistake.move,
            "played": str(played[mistake.move - 1]),
            "loss": mistake.loss,
            "better": [str(move) for move in mistake.better],
            "kind": mistake.reason.code,
            "values": mistake.reason.values,
            "reason": str(mistake.reason),
            "unseen_stock": mistake.unseen_stock,
        }
        for mistake in report.mistakes
    ]
    fields = {"game": game.rules.id, "won": game.won, "chances": report.chances}
    return "\n\n".join(parts), fields | {"mistakes": mistakes}


def _chances(report: Report) -> list[str]:
    """A chart in fifths, with a mark under each mistake. In a long game a column is many moves."""
    if not (chances := report.chances):
        return []
    step = -(-len(chances) // WIDTH)
    shown, marked = chances[::step], {(mistake.move - 1) // step for mistake in report.mistakes}
    rows = [
        f"{level:>4}% |" + "".join("#" if chance * 100 >= level - 10 else " " for chance in shown)
        for level in range(100, 0, -20)
    ]
    axis = "      +" + "".join("^" if i in marked else "-" for i in range(len(shown)))
    title = (
        f"Estimated chance of winning: about {chances[0]:.0%} at the start, "
        f"and {chances[-1]:.0%} at the end."
    )
    return ["\n".join([title, *(row.rstrip() for row in rows), axis])]


def _mistake(game: Game, mistake: Mistake) -> str:
    before = Game(game.entry, game.positions[mistake.move - 1])
    played = _in_words(before, [game.moves[mistake.move - 1]])
    cost = f"gave up about {mistake.loss * 100:.0f} points" if mistake.loss else "was a mistake"
    lines = [f"Move {mistake.move}, {played}, {cost}.", str(mistake.reason)]
    lines.append(f"Better: {_in_words(before, mistake.better)}.")
    if mistake.unseen_stock:
        lines.append("That needed a stock card that you had not seen yet.")
    return "\n  ".join(lines)


def _in_words(start: Game, moves: list[Move]) -> str:
    """Each move in notation with the card that it moves, and taps counted."""
    game, words = start.branch(), []
    for move in moves:
        card = f" ({game.piles()[move.source][-move.size]})" if move.target else ""
        words.append(f"{move}{card}")
        game.play(move)
    runs = [(word, len(list(same))) for word, same in groupby(words)]
    return ", ".join(word if count == 1 else f"{word} {count} times" for word, count in runs)
