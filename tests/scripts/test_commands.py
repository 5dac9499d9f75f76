import json
import socket

import pytest
from rig.processes import free_port
from rig.server import Installation


def test_accounts_are_created_changed_and_listed(world):
    world.cli("account", "create", "林", "--role", "auditor", "--password-stdin", stdin="long enough\n")
    world.cli("account", "membership", "林", "--tier", "flagship", "--until", "2027-01-31")
    world.cli("account", "disable", "林")
    listed = world.cli_json("account", "list")[-1]
    assert (listed["name"], listed["role"], listed["tier"], listed["disabled"]) == ("林", "auditor", "flagship", True)
    assert listed["until"] == "2027-01-31T23:59:59.999999Z"
    world.cli("account", "enable", "林")
    world.cli("account", "role", "林", "operator")
    assert world.cli("account", "list").stdout.splitlines()[-1].split() == [
        "林",
        "operator",
        "flagship",
        "2027-01-31T23:59:59Z",
        "enabled",
    ]


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("account create OWNER", "exists already"),
        ("account create new --password-stdin", "8 to 1024"),
        ("account membership owner --until 31/01/2027", "not a date"),
        ("connection create nobody --name x --project p", "no account named"),
        ("connection create owner --name x", "needs a project"),
        ("connection create owner --name x --project 周报", "1 to 64 letters"),
        ("connection create owner --name x --mode read --global write", "read-write"),
        ("connection revoke owner 99", "no connection #99"),
        ("connection undo owner 1 --since=", "not a date"),
        ("export owner --output {data}/memoledger.db", "is the database"),
        ("memory history owner 99", "no memory #99"),
        ("memory erase owner 1", "--yes"),
        ("export owner --output /no/such/folder/x", "Cannot write"),
    ],
)
def test_a_refusal_names_its_cause_on_stderr(embedded, command, cause):
    result = embedded.cli(*command.format(data=embedded.settings.data_dir).split(), stdin="short\n", fails=True)
    assert (cause in result.stderr, result.stdout) == (True, "")


def test_a_connection_list_shows_last_use_and_never_the_key(world):
    world.a.call("status")
    world.cli("connection", "revoke", "owner", world.b.id)
    first, second, _ = world.cli_json("connection", "list", "owner")
    assert (first["key_hint"], first["status"], bool(first["last_used_at"])) == (world.a.key[-4:], "active", True)
    assert (second["status"], second["last_used_at"]) == ("revoked", None)
    assert world.a.key not in world.cli("connection", "list", "owner").stdout


def test_memory_commands_leave_a_history_that_cannot_drive_the_terminal(world):
    world.a.save("k", "one", title="\x1b[2Jtitle")
    world.cli("memory", "archive", "owner", 1)
    world.cli("memory", "unarchive", "owner", 1)
    history = world.cli_json("memory", "history", "owner", 1)
    assert [(step["source"]["type"], step["archived"]) for step in history] == [
        ("connection", False),
        ("cli", True),
        ("cli", False),
    ]
    assert r"\x1b[2Jtitle" in world.cli("memory", "history", "owner", 1).stdout
    world.cli("memory", "erase", "owner", 1, "--yes")
    assert json.loads(world.cli("export", "owner").stdout)["memories"] == []


def test_an_export_holds_every_memory_of_one_account(world, tmp_path):
    for scope in ("project", "global", "private"):
        world.owner.create(scope=scope)
    world.owner.memories.archive(1)
    world.d.save("theirs")
    world.cli("export", "owner", "--output", tmp_path / "export.json")
    document = json.loads((tmp_path / "export.json").read_text())
    assert (document["format"], document["version"]) == ("memoledger-export", 1)
    assert [(one["scope"], one["archived"]) for one in document["memories"]] == [
        ("project", True),
        ("global", False),
        ("private", False),
    ]


def test_a_wrong_setting_gets_one_plain_line(tmp_path):
    (tmp_path / "file").touch()
    with socket.create_server(("127.0.0.1", 0)) as busy:
        cases = [
            ({}, busy.getsockname()[1], "Address already in use"),
            ({"data_dir": tmp_path / "file" / "below"}, 0, "Cannot write to the data folder"),
            ({"database_url": "mysql://x"}, 0, "must start with postgresql://"),
            ({"database_url": f"postgresql://u:hunter2@127.0.0.1:{free_port()}/x"}, 0, "Connection refused"),
            ({"database_url": "postgresql://u:hunter2@[broken"}, 0, "malformed"),
            ({"rate_limit": "many"}, 0, "whole number"),
        ]
        for settings, port, cause in cases:
            done = Installation(tmp_path, **settings).attempt("serve", "--port", port)
            assert (done.returncode, len(done.stderr.splitlines())) == (1, 1), done.stderr
            assert cause in done.stderr
            assert "hunter2" not in done.stderr


def test_a_new_connection_can_print_a_clients_configuration(embedded):
    printed = embedded.cli(
        "connection", "create", "owner", "--name", "x", "--project", "p", "--client", "cursor"
    ).stdout
    server = json.loads(printed)["mcpServers"]["memoledger"]
    assert server["url"] == "http://127.0.0.1:8420/mcp"
    assert embedded.http.post("/api/v1/status", headers=server["headers"]).json["connection"]["name"] == "x"
