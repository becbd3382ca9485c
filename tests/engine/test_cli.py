import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from engine import Game, cli
from engine.solver import review, solve
from tools.setup import ROOT

NO_FULL_DISK = pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")


def shell(arguments, **streams):
    command = ["sh", "-c", f'exec "$0" -m engine {arguments}', sys.executable]
    done = subprocess.run(command, cwd=ROOT, stderr=subprocess.PIPE, text=True, **streams)
    return done.returncode, done.stderr


@pytest.mark.parametrize(
    ("arguments", "code", "words"),
    [
        pytest.param("solve freecell 1 >/dev/full", 4, "could not be written", marks=NO_FULL_DISK),
        ("deal freecell 1 >&-", 4, "could not be written"),
        ("solve freecell --board - <&-", 2, "cannot be read"),
    ],
)
def test_a_stream_that_fails_is_named_in_one_line_and_is_no_verdict(arguments, code, words):
    found, complaint = shell(arguments)
    assert (found, words in complaint, complaint.count("\n")) == (code, True, 1)


@pytest.mark.parametrize("errors", ["2>&-", pytest.param("2>/dev/full", marks=NO_FULL_DISK)])
def test_bad_input_keeps_its_code_with_nowhere_to_complain(errors):
    assert shell(f"solve freecell 0 {errors}") == (2, "")


def test_a_closed_pipe_ends_it_quietly():
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer, "w") as pipe:
        assert shell("solve freecell 1 --nodes=1", stdout=pipe) == (4, "")


def test_ctrl_c_ends_it_quietly(monkeypatch, capsys):
    monkeypatch.setattr(cli, "solve", lambda *_, **__: signal.default_int_handler(2, None))
    assert (cli.main(["solve", "freecell", "1"]), *capsys.readouterr()) == (130, "", "")


def test_a_crash_is_reported_and_is_no_verdict(monkeypatch, capsys):
    monkeypatch.setattr(cli, "solve", lambda *_, **__: 1 / 0)
    assert cli.main(["solve", "freecell", "1"]) == 4
    assert "ZeroDivisionError" in capsys.readouterr().err


def test_a_budget_may_be_too_large_for_a_float():
    game = Game.deal("freecell", 1)
    assert solve(game, seconds=10**400, nodes=10**400).verdict == "winnable"
    assert review(game, seconds=10**400).outcome == "still-winnable"
