import ast

import pytest

from engine.registry import families
from tools.archives import sources
from tools.parts import SHARED, WORKER_ONLY, part_of
from tools.setup import ROOT
from ui.kit.page import DIALOGS

SOURCES = sources(ROOT, "engine") | sources(ROOT, "ui")
ON_PAGE = {p: code for p, code in SOURCES.items() if not p.startswith(WORKER_ONLY)}


def imported(nodes):
    for node in nodes:
        if isinstance(node, ast.ImportFrom):
            base = node.module.replace(".", "/")
            names = (f"{base}/{alias.name}.py" for alias in node.names)
            yield from {f"{base}.py", f"{base}/__init__.py", *names} & ON_PAGE.keys()


@pytest.mark.parametrize("part", [None, SHARED, DIALOGS, *(family.name for family in families())])
def test_no_download_needs_one_that_may_not_have_come(part):
    here = {None} if part is None else {None, SHARED, part}
    needs = {
        (path, wanted)
        for path, code in ON_PAGE.items()
        if part_of(path) == part
        for wanted in imported(ast.parse(code).body)
    }
    assert needs
    assert [need for need in needs if part_of(need[1]) not in here] == []
