"""The running server: outages, slow clients, stopping, and what it tells its operator."""

import json
import re
import resource
import socket
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from urllib.parse import urlencode

import pytest
from cast import World, code, request_key
from rig.postgres import Cluster
from rig.server import Installation, Server
from visitor import Visitor, editor_form

from memoledger.ledger.commands import connect as connections
from memoledger.ledger.errors import LimitReached

# The server, with a clock that jumps 16 seconds once there is a file named `later`.
WITH_A_CLOCK_THAT_JUMPS = """
import os, time
real = time.monotonic
time.monotonic = lambda: real() + 16 * os.path.exists("later")
from memoledger.scripts.cli.main import main
main()
"""


def new_memory(key):
    return {
        "memory_key": key,
        "request_key": request_key(),
        "title": "t",
        "body": "内容" * 5000,
        "expected_revision": 0,
    }


def test_a_disk_that_takes_no_more_gives_503_and_recovers(embedded):
    with Server(embedded.installation, "--workers", "1") as server, server.client(embedded.a.key) as client:
        assert client.call("save", **new_memory("before"))["ok"]
        (worker,), during = server.workers(), new_memory("during")
        room = resource.prlimit(worker, resource.RLIMIT_FSIZE)
        resource.prlimit(worker, resource.RLIMIT_FSIZE, (1, room[1]))
        assert code(client.call("save", **during)) == "unavailable"
        assert client.call("search", query="内容")["total"] == 1
        resource.prlimit(worker, resource.RLIMIT_FSIZE, room)
        assert client.call("save", **during)["replayed"] is False
        assert server.workers() == [worker]
    assert embedded.cli_json("doctor")["ok"]


def test_an_unreachable_database_gives_503_and_recovers(tmp_path):
    with Cluster() as cluster, World(tmp_path, cluster.new_database()) as world:
        me, memory, during = Visitor(world, world.owner), world.owner.create(), new_memory("during")
        form = editor_form(memory, body="写了很久", csrf_token=me.token())
        cluster.crash()
        refused = world.a.post("/api/v1/save", json=during)
        assert (refused.status_code, code(refused.json), refused.headers["Retry-After"]) == (503, "unavailable", "1")
        assert [world.http.get(path).status_code for path in ("/healthz", "/readyz")] == [200, 503]
        page = me.http.post("/memories/1/edit", data=form)
        assert (page.status_code, "写了很久" in page.text) == (503, True)
        cluster.start()
        assert (world.a.call("save", **during)["ok"], len(world.owner.export())) == (True, 2)
        cluster.crash()
        cluster.start()
        assert world.http.get("/readyz").status_code == 200


def test_slow_and_idle_clients_do_not_starve_the_rest(embedded):
    body_never_comes = f"POST /api/v1/save HTTP/1.1\r\nHost: x\r\nAuthorization: Bearer {embedded.a.key}\r\n"
    body_never_comes += "Content-Length: 99\r\n\r\n{"
    never_hangs_up = "GET /healthz HTTP/1.1\r\nHost: x\r\nConnection: close\r\n\r\n"
    program = (sys.executable, "-c", WITH_A_CLOCK_THAT_JUMPS, "serve")
    with Server(embedded.installation, "--workers", "1", program=program) as server, ExitStack() as stack:
        held = {}
        for sent in ("", "POST /mcp HTTP/1.1\r\nHo", body_never_comes, never_hangs_up) * 50:
            held[sent] = stack.enter_context(socket.create_connection(("127.0.0.1", server.port), timeout=60))
            held[sent].sendall(sent.encode())
        with server.client(embedded.a.key) as client:
            assert client.call("save", **new_memory("k"))["ok"]
        held[body_never_comes].setblocking(False)
        with pytest.raises(BlockingIOError):  # So the save did not wait for the slow ones to be dropped.
            held[body_never_comes].recv(1)
        (embedded.installation.folder / "later").touch()
        held[body_never_comes].settimeout(60)
        assert b" 400 " in held[body_never_comes].recv(100)


def test_a_form_that_breaks_off_saves_nothing(embedded):
    me = Visitor(embedded, embedded.owner)
    form = urlencode({"csrf_token": me.token(), "scope": "global", "title": "t", "body": "whole text"})
    head = f"POST /memories/new HTTP/1.1\r\nHost: x\r\nCookie: memoledger={me.http.get_cookie('memoledger').value}\r\n"
    head += f"Content-Type: application/x-www-form-urlencoded\r\nContent-Length: {len(form)}\r\n\r\n"
    with Server(embedded.installation, "--workers", "1") as server:
        for sent, status in ((form[:-5], b" 400 "), (form, b" 302 ")):
            with socket.create_connection(("127.0.0.1", server.port)) as client:
                client.sendall((head + sent).encode())
                client.shutdown(socket.SHUT_WR)
                assert status in client.recv(100)
    assert [memory["body"] for memory in embedded.owner.export()] == ["whole text"]


def test_a_stop_lets_a_save_in_flight_finish(embedded):
    with (
        Server(embedded.installation, "--workers", "1") as server,
        server.client(embedded.a.key) as client,
        ThreadPoolExecutor(1) as pool,
    ):
        client.call("status")
        with embedded.service.ledger.unit_of_work(embedded.owner.id, embedded.owner.actor):
            saving = pool.submit(client.call, "save", **new_memory("k"))
            with pytest.raises(TimeoutError):
                saving.result(timeout=1)
            server.process.terminate()
        assert saving.result()["ok"]
        client.connection.close()  # Or the stop would wait two seconds for another request on it.
        assert server.process.wait(60) == 0


def test_metrics_need_their_token_and_logs_are_json_without_what_was_sent(tmp_path):
    with World(tmp_path, None, metrics_token="scraper") as world, Server(world.installation) as server:
        with server.client(world.a.key) as client:
            client.call("read", id=7)
            request_id = (
                client.connection.request("GET", "/?q=secret-words")
                or client.connection.getresponse().headers["X-Request-Id"]
            )
        with socket.create_connection(("127.0.0.1", server.port)) as client:
            client.sendall(f"GET / HTTP/1.1\r\nAuthorization Bearer {world.a.key}\r\n\r\n".encode())
            assert b" 400 " in client.recv(100)
        assert server.client("wrong").request("GET", "/metrics")[0] == 401
        metrics = server.client("scraper").request("GET", "/metrics")[1].decode()
        assert 'memoledger_request_seconds_count{code="not_found",route="/api/v1/read",status="404"} 1.0' in metrics
        world.restart(metrics_token=None)
        assert world.http.get("/metrics").status_code == 404
    log = server.log.read_text()
    assert [
        line["route"] for line in map(json.loads, log[log.index("{") :].splitlines()) if line.get("id") == request_id
    ] == ["/"]
    assert (world.a.key in log, "secret-words" in log) == (False, False)


def test_serving_the_network_takes_one_flag_and_warns(embedded):
    with (
        Server(embedded.installation, "--host", "0.0.0.0", "--workers", "1") as server,
        server.client(embedded.a.key) as client,
    ):
        client.headers["Host"] = f"{socket.gethostname()}:{server.port}"
        assert client.request("POST", "/mcp", b'{"jsonrpc":"2.0","id":1,"method":"ping"}')[0] == 200
    assert "plain HTTP" in server.log.read_text()


def test_a_server_on_every_address_prints_a_link_that_needs_no_host_name(tmp_path):
    with Server(Installation(tmp_path), "--host", "0.0.0.0", "--workers", "1") as server, server.client() as client:
        greeting = server.log.read_text()
        address, path = re.search(r"(http://\S+)(/welcome/\S+)", greeting).groups()
        assert address == server.url
        assert client.request("GET", path)[0] == 200
    assert f"put that address in place of 127.0.0.1:{server.port}" in greeting


def test_the_other_limits_are_refused_by_name(embedded, monkeypatch):
    assert (
        "32 levels"
        in embedded.a.post("/api/v1/read", data='{"id":' + "[" * 40 + "]" * 40 + "}").json["error"]["message"]
    )
    assert "1000" in embedded.a.call("search", query="x" * 1001)["error"]["message"]
    assert Visitor(embedded, embedded.owner).post("/connections", name="x" * 2_000_001).status_code == 413
    monkeypatch.setattr(connections, "CONNECTIONS_PER_ACCOUNT", 3)
    with pytest.raises(LimitReached, match="at most 3"):
        embedded.owner.connect("one too many")
    embedded.a.revoke()
    assert embedded.owner.connect("in its place").id == 4
