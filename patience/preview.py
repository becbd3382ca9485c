"""Link previews. Their picture needs a full address, which only the publisher knows."""

import argparse
import html
from pathlib import Path
from urllib.parse import urlsplit

URL_HELP = "where the site will be published, so that links to it show a picture"
_IMAGE = b'<meta property="og:image" content="'


def site_url(text: str) -> str:
    parts = urlsplit(text)
    if parts.scheme not in ("http", "https") or not parts.netloc or "?" in text or "#" in text:
        raise argparse.ArgumentTypeError("give a folder's address, like https://example.org/cards/")
    return text.removesuffix("/index.html").rstrip("/") + "/"


def set_url(site: Path, url: str) -> None:
    page = site / "index.html"
    page.write_bytes(page.read_bytes().replace(_IMAGE, _IMAGE + html.escape(url).encode()))
