"""FreeCell's standard notation, in and out."""

from functools import cache

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine import Game, PatienceError, notation
from engine.cli import main
from engine.moves import Move
from engine.solver import solve
from engine.taps import safe_moves


@cache
def winning(deal):
    return solve(Game.deal("freecell", deal), nodes=10_000).moves


def read(deal, text):
    return notation.read(Game.deal("freecell", deal), notation.parse(text).moves)


def published(deal):
    """A win as a catalogue prints it: safe cards go home unwritten, and no run has a length."""
    theirs, ours, words = Game.deal("freecell", deal), Game.deal("freecell", deal), []
    index = ours.rules.index

    def pile_of(card):
        return next(name for name, i in index.items() if card in ours.position[i])

    for move in winning(deal):
        card, onto = theirs.position[index[move.source]][-move.size], move.target
        under = theirs.position[index[onto]]
        theirs.play(move)
        source = pile_of(card)
        if source[0] == "f":
            continue
        if onto[0] != "f" and under:
            onto = pile_of(under[-1])
        cards = ours.position[index[source]]
        made = Move(source, onto, len(cards) - cards.index(card))
        if made not in ours.legal_moves():
            return None  # The solver kept a card back that goes home by itself here.
        ours.play(made)
        words.append(notation.write([made])[:2])
        while safe := safe_moves(ours.rules, ours.position):
            ours.play(next(iter(safe.values())))
    return words, ours


@pytest.mark.parametrize("deal", range(1, 13))
def test_a_win_that_is_written_out_reads_back_move_for_move(deal):
    assert read(deal, notation.write(winning(deal))) == winning(deal)


def test_published_solutions_win_though_they_leave_out_lengths_and_automatic_moves():
    solutions = {deal: found for deal in range(1, 16) if (found := published(deal))}
    assert len(solutions) >= 10
    for deal, (words, game) in solutions.items():
        moves = read(deal, " ".join(words))
        assert len(words) < len(moves) == len(game.moves)
        assert Game.deal("freecell", deal).branch(moves).won


@pytest.mark.parametrize(
    "form",
    [
        "#1\n{}",
        "Game #1: {}",
        "\x1b[32m{}\x1b[0m",
        "\ufeff#1 Attempt: 1 NumFcs=4 (FCPro) 42 moves\r\n{}\r\n",
        "-=-=-=-=-=-=-=-=-=-=-=-\n\n{}\n\nThis game is solveable.\nThis scan generated 12 states.",
    ],
)
@pytest.mark.parametrize("between", [" ", ", ", "\n", "\u00a0", "\t"])
def test_headings_case_and_spacing_make_no_difference(form, between):
    text = form.format(between.join(notation.write(winning(1)).upper().split()))
    assert read(1, text) == winning(1)
    assert notation.parse(text).deal == (1 if "#" in form else None)


@pytest.mark.parametrize(
    "heading", ["#23,190", "Game 23.190:", "\uff0323\uff0c190", "#23190 100 ok"]
)
def test_a_heading_may_group_its_thousands(heading):
    deal, moves = notation.parse(f"{heading} solved\n3a\uff0c32")
    assert (deal, [move.text for move in moves]) == (23190, ["3a", "32"])


def test_a_length_is_read_in_tens_or_in_sixteens():
    sizes = [move.size for move in notation.parse("1. 12v2 2. 12vb 3. 12v11 4. 12").moves]
    assert sizes == [2, 11, 11, None]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("1a 1b 1h", "Move 3, 1h, is not legal. 3S cannot go home yet."),
        ("1a 2a", "Move 2, 2a, is not legal. Cell a already holds a card."),
        ("12", "Move 1, 12, is not legal. Nothing that can be lifted from 1 goes on column 2."),
        ("1a b2", "Move 2, b2, is not legal. Pile b is empty."),
        ("1a 9b 2c", "Move 2, “9b”, is not in standard notation"),
        ("1z\n1a", "Move 1, “1z”"),
        ("1a\nand then\n1b", "Move 2, “and”"),
        ("Moves: 1a\n1b", "Move 1, “moves:”"),
        ("1a\n1b and so on home", "Move 3, “and”"),
        ("I won it", "There are no moves here."),
        ("1a a1 " * 1001, "more than 2,000 moves"),
    ],
    ids=range(11),
)
def test_a_bad_move_is_named_with_its_number(text, words):
    with pytest.raises(PatienceError) as refusal:
        read(1, text)
    assert words in str(refusal.value)


@given(st.text("12345678abcdhv #\n-", max_size=40))
def test_any_text_gives_legal_moves_or_a_refusal(text):
    try:
        moves = read(1, text)
    except PatienceError:
        return
    assert Game.deal("freecell", 1).branch(moves).moves == moves


def test_replay_reads_what_solve_prints(capsys):
    assert main(["solve", "freecell", "617", "--notation", "standard"]) == 0
    printed = capsys.readouterr().out
    assert "-" not in printed.splitlines()[1]
    assert main(["replay", "freecell", "617", "--moves", printed]) == 0
    assert main(["solve", "klondike-1", "1", "--notation", "standard"]) == 2
