"""Moves in two or three characters each.

A tap on the stock is `.`. Any other move is a letter for each pile (`A` is the first declared)
and then the run's length, if over one. The first letter is lower case if the move was automatic.
"""

import re
from collections.abc import Iterable

from engine.moves import DRAW, Move
from engine.records.fields import DamagedError
from engine.rules import Rules

_CODE = re.compile(r"\.|[A-Za-z][A-Z][0-9]{0,2}")


def pack_move(rules: Rules, move: Move, *, automatic: bool = False) -> str:
    if not move.target:
        return "."
    source = chr(rules.index[move.source] + ord("a" if automatic else "A"))
    target = chr(rules.index[move.target] + ord("A"))
    return f"{source}{target}{move.size if move.size > 1 else ''}"


def pack(rules: Rules, moves: Iterable[Move]) -> str:
    return "".join(pack_move(rules, move) for move in moves)


def is_automatic(code: str) -> bool:
    return code[0].islower()


def split(line: str) -> list[str]:
    codes = _CODE.findall(line)
    if "".join(codes) != line:
        raise DamagedError("Its moves are garbled.")
    return codes


def unpack_move(rules: Rules, code: str) -> Move:
    if code == ".":
        return DRAW
    source, target = ord(code[0].upper()) - ord("A"), ord(code[1]) - ord("A")
    if max(source, target) >= len(rules.piles):
        raise DamagedError("Its moves name a pile that does not exist.")
    return Move(rules.piles[source].name, rules.piles[target].name, int(code[2:] or 1))


def unpack(rules: Rules, line: str) -> list[Move]:
    return [unpack_move(rules, code) for code in split(line)]
