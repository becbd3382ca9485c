import re

import pytest

from tests.support.variant import copy_of_source
from tools import pinned, site
from tools.setup import ROOT
from tools.stdlib import Library

CHECKS = pinned.checks(ROOT)
PIECES = [
    (workaround, name, piece)
    for workaround, files in CHECKS.items()
    for name, pieces in files.items()
    for piece in pieces
]


@pytest.fixture(scope="module")
def code():
    return pinned.package_code()


def test_every_workaround_has_checks_and_a_row_in_the_docs():
    files = {path.name for path in pinned.folder(ROOT).glob("[a-z]*.*")} - {"checks.toml"}
    assert files == {workaround for workaround, _, _ in PIECES}
    page = (ROOT / "docs" / "runtime.md").read_text(encoding="utf-8")
    assert [name for name in files if f"| `{name}` |" not in page] == []


def test_the_pinned_packages_pass(code):
    pinned.check(ROOT, code)


@pytest.mark.parametrize(("workaround", "name", "piece"), PIECES)
def test_code_that_goes_or_gains_a_use_names_its_workaround(code, workaround, name, piece):
    complaint = f"{re.escape(workaround)}: .*{re.escape(f'{piece!r} in {name}')}"
    for changed in (code[name].replace(piece.encode(), b"", 1), code[name] + piece.encode()):
        with pytest.raises(SystemExit, match=complaint):
            pinned.check(ROOT, code | {name: changed})


def test_a_library_file_that_goes_names_its_workaround(code):
    without = {name: text for name, text in code.items() if name != "pyodide/_package_loader.py"}
    with pytest.raises(SystemExit, match=r"sitecustomize\.py: "):
        pinned.check(ROOT, without)


def test_a_new_plugin_must_be_refused_in_both_places(code):
    core = code["core.js"].replace(b"donkey:()=>", b'"py-new":()=>import("./new.js"),donkey:()=>')
    with pytest.raises(SystemExit) as failure:
        pinned.check(ROOT, code | {"core.js": core})
    for place in ("it", "pyscript.toml"):
        failure.match(f"no-plugins.html: {place} must refuse .*py-new")


def test_the_build_stops_at_a_workaround_that_does_not_match(tmp_path):
    source = copy_of_source(tmp_path)
    checks = pinned.folder(source) / "checks.toml"
    checks.write_text(checks.read_text().replace("HEAP8", "HEAP9"))
    with pytest.raises(SystemExit, match=r"heap-size\.js: "):
        site.build(tmp_path / "site", source)
    assert not (tmp_path / "site").exists()


def test_split_packages_follow_the_lists_of_modules():
    library = Library()
    library.page = dict.fromkeys(["a/__init__.py", "a/b/__init__.py", "c/__init__.py"], b"")
    library.worker = dict.fromkeys(["a/b/deep/__init__.py", "d/__init__.py", "d/e.py", "f.py"], b"")
    assert library.split_packages() == ["a/b"]
    library.worker["c/late.py"] = b""
    assert library.split_packages() == ["a/b", "c"]
