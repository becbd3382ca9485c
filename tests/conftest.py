import gc

import pytest
from hypothesis import settings

from tests.support.host import Host
from tools.setup import ROOT

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=40, database=None)
settings.load_profile("seeded")
gc.set_threshold(100_000)  # Searches make many small objects and few cycles.


def pytest_addoption(parser):
    parser.addoption("--engines", action="store_true", help="also test in Firefox and WebKit")
    parser.addoption("--quick", action="store_true", help="no browser, build or long sweep")
    parser.addoption("--actions", type=int, default=1000, help="how long the random player plays")


def pytest_ignore_collect(collection_path, config):
    return (collection_path.name == "engines" and not config.getoption("--engines")) or None


def pytest_collection_modifyitems(config, items):
    slow = [i for i in items if i.get_closest_marker("sweep") or "site" in i.fixturenames]
    left_out = set(slow)
    rest = [item for item in items if item not in left_out]
    if config.getoption("--quick"):
        config.hook.pytest_deselected(items=slow)
        items[:] = rest
    else:
        # The longest go first, so that no worker is left alone with one at the end.
        items[:] = sorted(slow, key=lambda item: "test_install" not in item.nodeid) + rest


def pytest_report_header(config):
    if config.getoption("--quick"):
        return "browsers: none"
    return "browsers: Chromium" + (
        ", Firefox, WebKit"
        if config.getoption("--engines")
        else " (--engines adds Firefox and WebKit)"
    )


@pytest.fixture(scope="session")
def site():
    if not (ROOT / "dist" / "index.html").exists():
        pytest.fail("There is no built site. Run: python build.py test")
    return ROOT / "dist"


@pytest.fixture
def host(site):
    host = Host(site)
    yield host
    host.stop()
