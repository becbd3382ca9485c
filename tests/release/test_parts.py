import ast

import pytest

from engine.registry import families
from tools.archives import sources
from tools.parts import SHARED, WORKER_ONLY, coach_part
from tools.setup import ROOT

ENGINE = {p: code for p, code in sources(ROOT, "engine").items() if not p.startswith(WORKER_ONLY)}


def imported(nodes):
    for node in nodes:
        if isinstance(node, ast.ImportFrom):
            base = node.module.replace(".", "/")
            names = (f"{base}/{alias.name}.py" for alias in node.names)
            yield from {f"{base}.py", f"{base}/__init__.py", *names} & ENGINE.keys()


@pytest.mark.parametrize("part", [None, SHARED, *(family.name for family in families())])
def test_no_download_needs_one_that_may_not_have_come(part):
    here = {None} if part is None else {None, SHARED, part}
    needs = {
        (path, wanted)
        for path, code in ENGINE.items()
        if coach_part(path) == part
        for wanted in imported(ast.parse(code).body)
    }
    assert needs
    assert [need for need in needs if coach_part(need[1]) not in here] == []
