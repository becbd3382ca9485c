"""A game's review, for a terminal."""

from itertools import groupby
from typing import Any

from engine.advice.principles import rule_of
from engine.advice.report import Mistake
from engine.coach.questions import analyse
from engine.coach.story import Story, proving, telling
from engine.game import Game
from engine.moves import Move
from engine.work import finished

WIDTH = 72
PROOF_NODES = 100_000


def printed_review(game: Game) -> tuple[str, dict[str, Any]]:
    """The review in words, and the same for JSON."""
    proof, played = finished(proving(game, nodes=PROOF_NODES)), game.moves
    story = finished(telling(game, proof, analyse(game)))
    report, (verdict, takeaway) = (
        story.report,
        (" ".join(map(str, each)) for each in (story.verdict, story.takeaway)),
    )
    parts = [verdict, _chart(story), *(_mistake(game, story, each) for each in report.mistakes)]
    if proof.outcome == "still-winnable" and not game.won:
        parts.append(f"A way to win (solver-found): {_in_words(game, proof.moves)}.")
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
            "principle": mistake.principle,
            "cards": mistake.cards,
            "already_lost": story.was_too_late(mistake),
        }
        for mistake in report.mistakes
    ]
    fields = {"game": game.rules.id, "won": game.won, "verdict": verdict, "takeaway": takeaway}
    fields |= {
        "outcome": proof.outcome,
        "losing_move": proof.losing_move,
        "given_up": report.given_up,
    }
    fields |= {"chances": report.chances, "ease": report.ease, "mistakes": mistakes}
    return "\n\n".join([*parts, takeaway]), fields


def _chart(story: Story) -> str:
    """In fifths, with a mark under each mistake. In a long game a column is many moves."""
    report, (start, luck, mistakes, slips, end) = story.report, story.figures()
    step = -(-len(report.chart) // WIDTH)
    shown, marked = report.chart[::step], {(each.move - 1) // step for each in report.mistakes}
    rows = [
        f"{level:>4}% |" + "".join("#" if chance * 100 >= level - 10 else " " for chance in shown)
        for level in range(100, 0, -20)
    ]
    axis = "      +" + "".join("^" if i in marked else "-" for i in range(len(shown)))
    title, other = ("ease", "good moves") if report.ease else ("chance", "luck")
    title = (
        f"Estimated {title} of winning: start {start}%, {other} {luck:+}, "
        f"mistakes {mistakes:+}, small slips {slips:+}, end {end}%."
    )
    return "\n".join([title, *(row.rstrip() for row in rows), axis])


def _mistake(game: Game, story: Story, mistake: Mistake) -> str:
    start = Game(game.entry, game.positions[mistake.move - 1])
    played, (before, after) = _in_words(start, [game.moves[mistake.move - 1]]), story.fall(mistake)
    lines = [f"Move {mistake.move}, {played}."]
    lines += [f"The estimate fell from about {before}% to {after}%."] * (before > after)
    lines += ["The game was already lost, but you could not see that."] * story.was_too_late(
        mistake
    )
    why, better = str(mistake.reason), f"Better: {_in_words(start, mistake.better)}."
    lines += [f"{rule_of(mistake.principle)} {why}", better] if mistake.principle else [better, why]
    return "\n  ".join(lines)


def _in_words(start: Game, moves: list[Move]) -> str:
    """Each move in notation with the card that it moves, and taps counted."""
    game, words = start.branch(), []
    for move in moves:
        piles = game.piles()
        cards = [piles[move.source][-move.size]] if move.target else []
        if (
            move.target
            and game.rules.removes_pairs
            and game.rules.pile(move.target).kind != "discard"
        ):
            cards.append(piles[move.target][-1])
        words.append(f"{move} ({'+'.join(cards)})" if cards else str(move))
        game.play(move)
    runs = [(word, len(list(same))) for word, same in groupby(words)]
    return ", ".join(word if count == 1 else f"{word} {count} times" for word, count in runs)
