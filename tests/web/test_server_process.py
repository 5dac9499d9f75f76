"""The server as a process: its limit on open files, and its terminal."""

import os
import resource
import signal
import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path

import pytest
from cast import request_key
from rig.processes import is_listening, wait_until
from rig.server import MEMOLEDGER, Server

# As a shell runs a job: in a process group of its own. The tests themselves may be running under nohup.
AS_A_JOB = ("setsid", "env", "--default-signal=HUP")


def serve(world, *launcher):
    return Server(world.installation, "--workers", "1", program=(*launcher, *MEMOLEDGER, "serve"))


def save(client):
    return client.call("save", memory_key="k", request_key=request_key(), title="t", body="b", expected_revision=0)


def connect(stack, server):
    return stack.enter_context(socket.create_connection(("127.0.0.1", server.port), timeout=60))


def count_sockets(process):
    """Besides the standard streams."""
    return sum(file.is_socket() for file in Path(f"/proc/{process}/fd").iterdir() if int(file.name) > 2)


def test_idle_connections_give_way_to_a_newcomer_under_a_low_hard_limit(embedded):
    with serve(embedded, "prlimit", "--nofile=128:256") as server, ExitStack() as stack:
        (worker,) = server.workers()
        assert resource.prlimit(worker, resource.RLIMIT_NOFILE) == (256, 256)
        for sent in (b"", b"GET /healthz HTTP/1.1\r\nHost: x\r\n\r\n") * 130:
            connect(stack, server).sendall(sent)
        with server.client(embedded.a.key) as newcomer:
            assert save(newcomer)["ok"]
            assert [newcomer.request("GET", path)[0] for path in ("/sign-in", "/static/base.css")] == [200, 200]
        assert server.workers() == [worker]
    log = server.log.read_text()
    assert "The limit of 256 open files" in log
    assert "cannot accept" not in log


def test_a_low_soft_limit_is_raised_and_a_worker_outlasts_running_out_of_files(embedded):
    with serve(embedded, "prlimit", "--nofile=256:1024") as server, ExitStack() as stack:
        (worker,) = server.workers()
        idle = [connect(stack, server) for _ in range(260)]
        with server.client(embedded.a.key) as client:
            assert save(client)["ok"]
        assert count_sockets(worker) > len(idle)

        resource.prlimit(worker, resource.RLIMIT_NOFILE, (100, 1024))
        with server.client(embedded.a.key) as newcomer:
            assert newcomer.call("read", id=1)["ok"]
        assert server.workers() == [worker]
    assert server.log.read_text().count("cannot accept connections") == 1


def test_a_full_worker_closes_a_busy_connection_after_its_answer(embedded):
    with serve(embedded, "prlimit", "--nofile=50") as server, ExitStack() as stack:  # Room for four connections.
        (worker,) = server.workers()
        wait_until(lambda: count_sockets(worker) == 1, "only the listener", server.process, server.log)
        busy = [connect(stack, server) for _ in range(4)]
        for connection in busy:
            connection.sendall(b"GET /healthz HTTP/1.1\r\nHost: x\r\n")
        wait_until(lambda: count_sockets(worker) == 5, "a full worker", server.process, server.log)
        for connection in busy:
            connection.sendall(b"\r\n")
        assert any(b"Connection: close" in connection.recv(1000) for connection in busy[:2])


def test_a_closing_terminal_stops_the_server_after_the_save_in_flight(embedded):
    with serve(embedded, *AS_A_JOB) as server, ExitStack() as stack, ThreadPoolExecutor(1) as pool:
        (worker,), spare = server.workers(), connect(stack, server)
        with server.client(embedded.a.key) as client:
            client.call("status")
            with embedded.service.ledger.unit_of_work(embedded.owner.id, embedded.owner.actor):
                saving = pool.submit(save, client)
                with pytest.raises(TimeoutError):
                    saving.result(timeout=0.3)
                os.killpg(server.process.pid, signal.SIGHUP)
                assert spare.recv(1) == b""
            assert saving.result()["ok"]
        assert server.process.wait(60) == 0
        assert (Path(f"/proc/{worker}").exists(), is_listening(server.port)) == (False, False)


def test_a_server_under_nohup_outlives_its_terminal(embedded):
    with serve(embedded, *AS_A_JOB, "nohup") as server:
        (worker,) = server.workers()
        os.killpg(server.process.pid, signal.SIGHUP)
        # The master takes signals in order, so one more worker shows that it has let the first pass.
        server.process.send_signal(signal.SIGTTIN)
        wait_until(lambda: len(server.workers()) == 2, "a second worker", server.process, server.log)
        with server.client(embedded.a.key) as client:
            assert save(client)["ok"]
        assert worker in server.workers()
