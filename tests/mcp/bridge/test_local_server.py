import json
import os
import sqlite3
from contextlib import closing
from dataclasses import replace

import pytest
from bridged import Machine, other_program, payload_of, tool_call
from rig.processes import free_port, is_listening
from rig.server import Server

from memoledger.mcp.client.bridge import proof
from memoledger.mcp.client.bridge.errors import BridgeError
from memoledger.mcp.client.bridge.installation import LOG_BYTES, Installation
from memoledger.mcp.client.bridge.session import prove


@pytest.fixture
def rebooted(embedded, home):
    """Connected to an installation whose server is not running."""
    yield Machine(embedded, home, f"http://127.0.0.1:{free_port()}")
    embedded.cli("stop")


def test_bridges_start_one_server_which_stop_ends_until_the_next_serve(rebooted, embedded):
    installation = Installation(embedded.settings.data_dir)
    rebooted.environment["MEMOLEDGER_DATABASE_URL"] = "not the recorded one"
    bridges = [rebooted.start("stdio") for _ in range(4)]
    for bridge in bridges:
        print(json.dumps(tool_call("status")), file=bridge.stdin, flush=True)
    assert all(payload_of(json.loads(bridge.communicate()[0]))["ok"] for bridge in bridges)
    (server,) = installation.running_servers()
    assert os.getsid(server.pid) != os.getsid(0)
    assert installation.log.stat().st_mode & 0o077 == 0
    assert installation.log.read_text().count("running") == 1
    assert f"already running at {rebooted.url}/" in embedded.cli("serve").stdout
    assert f"{rebooted.url}/welcome/" in embedded.cli("account", "create", "guest").stdout

    assert "has stopped" in embedded.cli("stop").stdout
    with pytest.raises(BridgeError, match="Run `memoledger serve`"):
        prove(rebooted.config, "codex")
    assert not is_listening(server.port)
    with Server(embedded.installation, "--workers", "1"):
        assert not installation.stop_mark.exists()


def test_no_database_is_created(rebooted, tmp_path):
    gone = tmp_path / "gone"
    rebooted.record(local=replace(rebooted.local, settings={"MEMOLEDGER_DATA_DIR": str(gone)}))
    with pytest.raises(BridgeError, match="no database"):
        prove(rebooted.config, "codex")
    assert not gone.exists()
    gone.mkdir()
    with closing(sqlite3.connect(gone / "memoledger.db")) as database:
        database.execute("CREATE TABLE unrelated (number INTEGER)")
    with pytest.raises(BridgeError, match="failed to start"):
        prove(rebooted.config, "codex")
    assert Installation(gone).log.read_text().count("no memoledger installation") == 1


def test_stop_signals_no_process_that_a_leftover_file_names(embedded):
    leftover = {"host": "127.0.0.1", "port": 1, "address": "http://127.0.0.1:1", "pid": os.getpid()}
    (embedded.settings.data_dir / "server-old.json").write_text(json.dumps(leftover))
    assert "was not running" in embedded.cli("stop").stdout


def test_a_long_log_keeps_its_last_lines(tmp_path):
    installation = Installation(tmp_path)
    installation.log.write_text("older\n" * (LOG_BYTES // 5) + "newest\n")
    installation.trim_log()
    assert installation.log.stat().st_size < LOG_BYTES
    assert set(installation.log.read_text().splitlines()) == {"older", "newest"}


def test_a_program_that_passes_the_challenge_on_gets_no_answer_and_no_key(machine, served):
    statuses = []

    def relay(handler):
        with served[1].client() as client:
            challenge = {name: handler.headers[name] for name in (proof.NONCE, proof.SIGNATURE)}
            client.connection.request("GET", handler.path, headers=challenge)
            statuses.append(client.connection.getresponse().status)
        handler.reply(200, challenge)

    with other_program(relay) as (url, seen):
        machine.record(url=url)
        with pytest.raises(BridgeError, match="the key was not sent"):
            prove(machine.config, "codex")
    assert set(statuses) == {404}
    assert not any("Authorization" in headers for headers in seen)


def test_another_installation_is_told_from_this_one(machine):
    assert prove(machine.config, "codex")["connection"]["name"] == "Bridge"
    machine.record(local=replace(machine.local, proof_key="another"))
    with pytest.raises(BridgeError, match="did not prove"):
        prove(machine.config, "codex")
