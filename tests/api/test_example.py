import os
import subprocess
import sys
import threading
from pathlib import Path
from wsgiref.simple_server import make_server

EXAMPLE = Path(__file__).parents[2] / "docs/rest_example.py"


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

    with make_server("127.0.0.1", 0, eventful) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        environment = {
            "MEMORY_URL": f"http://127.0.0.1:{server.server_port}",
            "MEMORY_KEY": embedded.a.key,
            "no_proxy": "*",
        }
        printed = subprocess.check_output([sys.executable, EXAMPLE, "已核对"], env=os.environ | environment, text=True)
        server.shutdown()
    assert (printed, embedded.owner.get(1).body, len(saves)) == ("Saved memory #1, v2.\n", "from B\n已核对", 3)
