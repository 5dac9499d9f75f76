"""A stand-in for the Hugging Face hub on loopback, which serves the tiny model."""

import threading
import time
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from .tiny_model import TINY_REVISION, tiny_catalogue, tiny_hub


class Hub(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.requests = []
        self.endless = False
        """Whether a file is followed by zeros, slowly, until the client hangs up or a minute has passed."""
        self.alterations = {}
        """For a path such as `tiny/embedder/config.json`, a function from its content to what is sent, or to None."""

    @classmethod
    @contextmanager
    def serving(cls):
        with tiny_catalogue(), cls() as hub:
            threading.Thread(target=hub.serve_forever, args=[0.02], daemon=True).start()
            try:
                yield hub
            finally:
                hub.shutdown()


class _Handler(BaseHTTPRequestHandler):
    def do_HEAD(self):
        self.send_response(200)
        self.send_header("X-Repo-Commit", TINY_REVISION)
        self.send_header("ETag", "tiny")
        self.send_header("Content-Length", str((tiny_hub() / self._file).stat().st_size))
        self.end_headers()

    def do_GET(self):
        path = self._file
        self.server.requests.append(path)
        content = self.server.alterations.get(path, bytes)((tiny_hub() / path).read_bytes())
        with suppress(ConnectionError):
            if content is None:
                self.send_error(404)
                return
            self.send_response(200)
            self.end_headers()
            self.wfile.write(content)
            for _ in range(600 if self.server.endless else 0):
                self.wfile.write(bytes(2**21))
                time.sleep(0.1)

    @property
    def _file(self):
        """Only the pinned revision is served."""
        return self.path.removeprefix("/").replace(f"/resolve/{TINY_REVISION}/", "/")

    def log_message(self, *_):
        pass
