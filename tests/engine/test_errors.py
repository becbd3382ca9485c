import ast
import pickle
from string import Formatter

import pytest

from engine import Game, IllegalMoveError, PatienceError
from engine.english import REASONS
from tools.setup import ROOT


def reasons_given():
    for path in (*(ROOT / "engine").rglob("*.py"), *(ROOT / "ui").rglob("*.py")):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Call) and ast.unparse(node.func).endswith("because"):
                yield ast.literal_eval(node.args[0]), {keyword.arg for keyword in node.keywords}


def test_every_code_has_english_that_uses_exactly_its_values():
    given = list(reasons_given())
    assert {code for code, _ in given} == set(REASONS)
    for code, values in given:
        forms = REASONS[code] if isinstance(REASONS[code], tuple) else [REASONS[code]]
        for form in forms:
            assert {name for _, name, _, _ in Formatter().parse(form) if name} == values, code


def test_an_error_carries_a_code_and_values_down_to_its_cause():
    with pytest.raises(IllegalMoveError) as caught:
        Game.deal("klondike-1", 617).play("t1-t2")
    error = pickle.loads(pickle.dumps(caught.value))
    assert (error.code, error.values["number"]) == ("illegal-move", 1)
    assert error.values["cause"] == ("does-not-fit", {"card": "4S", "pile": "t2"})
    assert str(error) == "Move 1, t1-t2, is not legal. 4S does not go on t2."


def test_an_error_made_from_words_keeps_them():
    error = PatienceError("No {luck}.")
    assert (str(error), str(error.reason), error.code) == ("No {luck}.", "No {luck}.", "other")
