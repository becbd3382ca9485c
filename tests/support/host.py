"""A static host on loopback that serves a site under a sub-path, and can be made to fail."""

import threading
from functools import partial
from http.server import ThreadingHTTPServer
from pathlib import Path

from patience.server import SiteHandler

SUB_PATH = "/games/patience/"


class _Handler(SiteHandler):
    def translate_path(self, path):
        self.directory = str(self.server.host.site)
        inside = path.startswith(SUB_PATH)
        return super().translate_path("/" + path.removeprefix(SUB_PATH) if inside else "/nowhere")

    def do_GET(self):  # noqa: N802
        host = self.server.host
        if host.stopped:  # A kept-alive connection outlives the listening socket.
            self.close_connection = True
            return
        if self.path == "/favicon.ico":  # Asked for whenever a text file is opened.
            self.send_file(Path(self.path), b"")
            return
        host.requests.append(self.path)
        if host.gate and host.gate[0] in self.path:
            host.gate[1].wait(60)
        super().do_GET()

    def send_header(self, keyword, value):
        if keyword == "Content-Type":
            value = self.server.host.types.get(Path(self.path).suffix, value)
        super().send_header(keyword, value)

    def send_file(self, path, content):
        host = self.server.host
        if path.name == "index.html":
            content = host.page or content
        if not (host.cut and host.cut in self.path):
            super().send_file(path, content)
            return
        self.send_response(200)
        self.send_header("Content-Type", self.guess_type(path))
        self.send_header("Content-Length", str(len(content)))
        self.end_headers()
        self.wfile.write(content[: len(content) // 2])
        self.close_connection = True


class Host:
    def __init__(self, site):
        self.site = site
        self.requests = []
        self.cut = ""  # Responses whose path holds this stop half-way.
        self.types = {}  # By suffix, in place of the right ones.
        self.page = b""  # Served in place of index.html.
        self.gate = None
        self.stopped = False
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), partial(_Handler, directory=site))
        self._server.host = self
        self.url = f"http://127.0.0.1:{self._server.server_port}{SUB_PATH}"
        threading.Thread(target=self._server.serve_forever, args=(0.02,), daemon=True).start()

    def hold(self, part):
        """Make requests whose path holds `part` wait until the returned event is set."""
        self.gate = (part, threading.Event())
        return self.gate[1]

    def stop(self):
        self.stopped = True
        if self.gate:
            self.gate[1].set()
        self._server.shutdown()
        self._server.server_close()
