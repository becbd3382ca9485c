"""A stock nginx on loopback that serves a site under a sub-path."""

import socket
import subprocess

import pytest

from tests.support.host import SUB_PATH
from tools import nginx

SETTINGS = """
daemon off;
user root;  # Ignored for anyone else, so the workers can read what the tests can.
pid nginx.pid;
error_log stderr;
events {{}}
http {{
  include "{types}";
  default_type application/octet-stream;
  access_log off;
  client_body_temp_path temp;
  fastcgi_temp_path temp;
  proxy_temp_path temp;
  scgi_temp_path temp;
  uwsgi_temp_path temp;
  server {{
    listen 127.0.0.1:{port};
    location {path} {{ alias "{site}/"; }}
  }}
}}
"""


class NginxHost:
    def __init__(self, site, folder):
        program, types = nginx.find() or pytest.fail(nginx.HOW)
        # nginx takes over a socket named in NGINX, so there is no race for the port and no wait.
        with socket.create_server(("127.0.0.1", 0)) as listener:
            listener.setblocking(False)
            port, number = listener.getsockname()[1], listener.fileno()
            settings = folder / "nginx.conf"
            settings.write_text(SETTINGS.format(types=types, port=port, path=SUB_PATH, site=site))
            self._process = subprocess.Popen(
                [program, "-p", folder, "-c", settings],
                env={"NGINX": f"{number};"},
                pass_fds=[number],
            )
        self.url = f"http://127.0.0.1:{port}{SUB_PATH}"

    def stop(self):
        self._process.terminate()
        self._process.wait()
