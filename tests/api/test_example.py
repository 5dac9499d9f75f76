import os
import subprocess
import sys
import threading
from pathlib import Path
from wsgiref.simple_server import make_server

EXAMPLE = Path(__file__).parents[2] / "docs/rest_example.py"


def run_example(world, app, line):
    with make_server("127.0.0.1", 0, app) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        environment = {
            "MEMORY_URL": f"http://127.0.0.1:{server.server_port}",
            "MEMORY_KEY": world.a.key,
            "no_proxy": "*",
        }
        try:
            return subprocess.check_output([sys.executable, EXAMPLE, line], env=os.environ | environment, text=True)
        finally:
            server.shutdown()


def test_the_rest_example_survives_a_conflict_and_a_lost_reply(embedded):
    saves = []

    def eventful(environ, start_response):
        if environ["PATH_INFO"].endswith("save"):
            saves.append(1)
            if len(saves) == 1:
                embedded.b.save("progress", "from B")
            if len(saves) == 2:
                embedded.app(environ, lambda *_: None)
                start_response("502 Bad Gateway", [])
                return []
        return embedded.app(environ, start_response)

    printed = run_example(embedded, eventful, "已核对")
    assert (printed, embedded.owner.get(1).body, len(saves)) == ("Saved memory #1, v2.\n", "from B\n已核对", 3)


def test_the_rest_example_doubles_nothing_when_a_delayed_attempt_lands_after_its_retry_was_refused(embedded):
    delayed = []

    def eventful(environ, start_response):
        if environ["PATH_INFO"].endswith("save") and not delayed:
            delayed.append(environ["wsgi.input"].read(int(environ["CONTENT_LENGTH"])))
            embedded.b.save("progress", "from B")
            start_response("504 Gateway Timeout", [])
            return []
        reply = embedded.app(environ, start_response)
        if environ["PATH_INFO"].endswith("save") and len(delayed) == 1:  # The retry has just met a conflict.
            embedded.owner.edit(1, memory_key="moved-away")
            delayed.append(embedded.a.post("/api/v1/save", data=delayed[0]).json)
        return reply

    printed = run_example(embedded, eventful, "已核对")
    assert delayed[1]["created"]
    assert (embedded.owner.get(2).body, printed.startswith("Saved memory #2")) == ("已核对", True)
