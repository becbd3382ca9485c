"""Windows cannot be run here, so these check what it would be given."""

import runpy
import subprocess
import sys

import pytest

from patience import server
from tools import setup


def test_a_checkout_with_autocrlf_keeps_its_line_ends(tmp_path):
    command = ["git", "-c", "core.autocrlf=true", "checkout-index", f"--prefix={tmp_path}/"]
    names = [".ci/run", "biome.json", "index.html", "static/js/boot/start.js"]
    subprocess.run([*command, *names], cwd=setup.ROOT, check=True)
    assert [name for name in names if b"\r" in (tmp_path / name).read_bytes()] == []


@pytest.mark.parametrize(("platform", "reuses"), [("win32", False), ("linux", True)])
def test_the_server_does_not_share_a_busy_port_on_windows(monkeypatch, platform, reuses):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", platform)
        module = runpy.run_path(server.__file__)
    assert module["SiteServer"].allow_reuse_address == reuses


@pytest.mark.parametrize(("windows", "name"), [(True, "npm.cmd"), (False, "npm")])
def test_npm_is_the_program_that_the_system_can_run(monkeypatch, tmp_path, windows, name):
    for program in ("npm", "npm.cmd"):
        (tmp_path / program).touch(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(setup, "WINDOWS", windows)
    assert setup.npm() == str(tmp_path / name)
