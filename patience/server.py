"""A static file server for playing on this machine."""

import errno
import gzip
import sys
from functools import lru_cache, partial
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

DEFAULT_PORT = 8000
PORT_HELP = f"default: {DEFAULT_PORT}; 0 picks a free one"
# Stated here because some systems map these wrongly, and browsers are strict about them.
_TYPES = {
    ".css": "text/css",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript",
    ".json": "application/json",
    ".mjs": "text/javascript",
    ".svg": "image/svg+xml",
    ".toml": "text/plain",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
}


@lru_cache(maxsize=256)
def _gzipped(content: bytes) -> bytes:
    return gzip.compress(content, 6, mtime=0)


class SiteHandler(SimpleHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    compress = False

    def do_GET(self) -> None:
        path = Path(self.translate_path(self.path))
        if self.path.partition("?")[0].endswith("/"):
            path /= "index.html"
        if not path.is_file():
            self.send_error(HTTPStatus.NOT_FOUND)
            return
        self.send_file(path, path.read_bytes())

    def send_file(self, path: Path, content: bytes) -> None:
        self.send_response(HTTPStatus.OK)
        self.send_header("Content-Type", _TYPES.get(path.suffix) or self.guess_type(path))
        if self.compress:
            content = _gzipped(content)
            self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(content)))
        self.end_headers()
        self.wfile.write(content)

    def handle(self) -> None:
        try:
            super().handle()
        except ConnectionError:
            self.close_connection = True  # The browser went away, as it may.

    def log_message(self, format: str, *args: object) -> None:
        pass


class SiteServer(ThreadingHTTPServer):
    # On Windows this option would bind a port that another program is listening on.
    allow_reuse_address = sys.platform != "win32"


def serve(site: Path, port: int | None = None) -> None:
    """Serve on loopback until interrupted."""
    wanted = DEFAULT_PORT if port is None else port
    try:
        server = SiteServer(("127.0.0.1", wanted), partial(SiteHandler, directory=site))
    except (OSError, OverflowError) as error:
        busy = isinstance(error, OSError) and error.errno == errno.EADDRINUSE
        cause = "is already in use" if busy else f"cannot be used ({error})"
        # Saves belong to one address, so moving to a free port unasked would seem to lose them.
        raise SystemExit(f"Port {wanted} {cause}. Choose another with --port.") from None
    with server:
        print(
            f"Patience is at http://127.0.0.1:{server.server_port}/ (Ctrl+C stops it)", flush=True
        )
        try:
            server.serve_forever()
        except KeyboardInterrupt:
            print()
