"""What hosts, install dialogs and link previews read from the built site."""

import argparse
import json
import re
import shutil

import pytest

from engine import Game
from engine.formats.links import parse_link
from patience import preview

# Words from the notice of each part that brings no licence file of its own.
HOLDERS = {
    "Emscripten": "Emscripten authors",
    "musl": "Rich Felker",
    "libffi": "Anthony Green",
    "Expat": "Thai Open Source Software Center",
    "Zstandard": "Meta Platforms",
    "mpdecimal": "Stefan Krah",
    "HACL": "HACL* Contributors",
    "mimalloc": "Daan Leijen",
    "MiniLZ4": "Pierre Curto",
    "error-stack-parser, stackframe": "Eric Wendelin",
    "zlib": "Mark Adler",
    "bzip2": "Julian R Seward",
    "Mersenne-Twister": "Makoto Matsumoto",
    "WIDE-sockets": "WIDE Project",
    "UUencode": "Lance Ellinghouse",
    "SipHash": "Marek Majkowski",
    "dtoa": "Lucent Technologies",
    "cfuhash": "Don Owens",
    "FreeBSD-GUS": "Jeffrey Roberson",
    "uvloop": "MagicStack",
    "pyzstd": "Ma Lin",
    "codedent, to-json-callback": "Permission to use, copy, modify",
}


@pytest.fixture
def manifest(site):
    return json.loads((site / "manifest.webmanifest").read_text())


def open_graph(site):
    page = (site / "index.html").read_text(encoding="utf-8")
    return dict(re.findall(r'property="og:(\S+)" content="(.*)"', page))


def test_every_script_ends_in_js(site):
    assert list(site.rglob("*.mjs")) == []


@pytest.mark.parametrize(("name", "holder"), HOLDERS.items())
def test_each_part_has_its_notice(site, name, holder):
    parts = re.split(r"={78}\n(.+)\n={78}\n", (site / "licences.txt").read_text("utf-8-sig"))
    assert holder in dict(zip(parts[1::2], parts[2::2], strict=True))[name]


def test_the_page_says_what_it_is_and_leaves_the_status_bar_to_ios(site):
    page = (site / "index.html").read_text(encoding="utf-8")
    assert re.search("<title>.*solitaire.*</title>", page)
    assert "black-translucent" not in page
    assert open_graph(site).keys() >= {"type", "title", "description", "image"}


@pytest.mark.parametrize("ending", ["", "/", "/index.html"])
def test_the_preview_picture_takes_the_publishers_address(site, tmp_path, ending):
    picture = open_graph(site)["image"]
    assert (site / picture).is_file()
    shutil.copy(site / "index.html", tmp_path)
    preview.set_url(tmp_path, preview.site_url(f"https://example.org/a&b{ending}"))
    assert open_graph(tmp_path)["image"] == f"https://example.org/a&amp;b/{picture}"


@pytest.mark.parametrize("text", ["", "example.org", "/cards/", "https://example.org/#game"])
def test_an_address_that_is_not_a_whole_folders_is_refused(text):
    with pytest.raises(argparse.ArgumentTypeError):
        preview.site_url(text)


def test_screenshots_are_small_and_not_precached(site, manifest):
    pictures = manifest["screenshots"]
    assert {picture["form_factor"] for picture in pictures} == {"narrow", "wide"}
    assert sum((site / picture["src"]).stat().st_size for picture in pictures) < 300_000
    precached = re.findall(r'url:"([\w-]+)/', (site / "sw.js").read_text(encoding="utf-8"))
    assert ("icons" in precached, "screenshots" in precached) == (True, False)


def test_shortcuts_open_each_games_daily_deal(manifest):
    links = [parse_link(shortcut["url"], 20261225) for shortcut in manifest["shortcuts"]]
    assert [link.daily for link in links] == [True] * 3
    assert len({Game.from_link(link).entry.family for link in links}) == 3
