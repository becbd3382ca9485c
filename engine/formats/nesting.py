"""The guard on all JSON from outside.

In the browser, deep nesting overflows the stack before Python can raise an error.
"""

import re

from engine.errors import PatienceError
from engine.work import Work

MAX_DEPTH = 12
_NEXT_BRACKET = r'(?:[^][{}"]++|"(?:[^"\\]++|\\.)*+"?)*+([][{}]|\Z)'  # Outside any string.
_NESTING = {"[": 1, "{": 1, "]": -1, "}": -1}


def checking_depth(text: str, error: type[PatienceError] = PatienceError) -> Work[None]:
    if text.count("[") + text.count("{") <= MAX_DEPTH:
        return
    depth = 0
    for count, bracket in enumerate(re.finditer(_NEXT_BRACKET, text, re.DOTALL)):
        depth += _NESTING.get(bracket[1], 0)
        if depth > MAX_DEPTH:
            raise error.because("too-deep")
        if count % 500 == 0:
            yield bracket.end() / len(text)
