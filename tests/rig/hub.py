"""A stand-in for the Hugging Face hub on loopback, which serves the tiny model."""

import threading
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from .tiny_model import tiny_catalogue, tiny_hub


class Hub(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.requests = []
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
    def do_GET(self):
        path = self.path.removeprefix("/").replace("/resolve/main/", "/")
        self.server.requests.append(path)
        content = self.server.alterations.get(path, bytes)((tiny_hub() / path).read_bytes())
        with suppress(ConnectionError):
            if content is None:
                self.send_error(404)
                return
            self.send_response(200)
            self.end_headers()
            self.wfile.write(content)

    def log_message(self, *_):
        pass
