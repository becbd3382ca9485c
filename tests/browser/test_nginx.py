import pytest

from tests.support.nginx import NginxHost
from tests.support.reference import link


@pytest.fixture
def host(site, tmp_path):
    host = NginxHost(site, tmp_path)
    yield host
    host.stop()


def test_it_starts_on_stock_nginx_and_then_plays_offline(seat, host):
    player = seat(offline=True).visit(link("klondike-1", 500_001))
    player.sees("Ready to play offline")
    player.play("ss")
    host.stop()
    player.devtools.send("Network.clearBrowserCache")
    player.reload()
    assert player.count() == 2
