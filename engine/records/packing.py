"""Moves in two or three characters each.

A tap on `s` is `.`. Any other move is a letter for each pile (`A` is the first declared) and then
the run's length, if over one; a tap has `!` for its target. Each `+` before a letter adds 26 piles.
The first letter is lower case if the move was automatic.
"""

import re
from collections.abc import Iterable

from engine.moves import TAP_STOCK, Move
from engine.records.fields import DamagedError
from engine.rules import Rules

_CODE = re.compile(r"\.|\+{0,9}[A-Za-z](?:!|\+{0,9}[A-Z][0-9]{0,2})")
_PARTS = re.compile(r"(\+*[A-Z])(!|\+*[A-Z])([0-9]*)")
_LETTERS = 26


def pack_move(rules: Rules, move: Move, *, automatic: bool = False) -> str:
    if move == TAP_STOCK:
        return "."
    source = _letters(rules.index[move.source])
    target = _letters(rules.index[move.target]) if move.target else "!"
    return f"{source.lower() if automatic else source}{target}{move.size if move.size > 1 else ''}"


def _letters(index: int) -> str:
    laps, letter = divmod(index, _LETTERS)
    return "+" * laps + chr(ord("A") + letter)


def pack(rules: Rules, moves: Iterable[Move]) -> str:
    return "".join(pack_move(rules, move) for move in moves)


def is_automatic(code: str) -> bool:
    return code != code.upper()


def split(line: str) -> list[str]:
    codes = _CODE.findall(line)
    if "".join(codes) != line:
        raise DamagedError.because("moves-garbled")
    return codes


def unpack_move(rules: Rules, code: str) -> Move:
    """`code` is one of those that `split` gives."""
    parts = _PARTS.match(code.upper())
    if not parts:
        return TAP_STOCK
    source, target, size = parts.groups()
    return Move(_pile(rules, source), "" if target == "!" else _pile(rules, target), int(size or 1))


def _pile(rules: Rules, letters: str) -> str:
    index = (len(letters) - 1) * _LETTERS + ord(letters[-1]) - ord("A")
    if index >= len(rules.piles):
        raise DamagedError.because("moves-no-pile")
    return rules.piles[index].name


def unpack(rules: Rules, line: str) -> list[Move]:
    codes = split(line)
    moves = {code: unpack_move(rules, code) for code in set(codes)}
    return [moves[code] for code in codes]
