"""`memoledger connect`, in a home folder of its own, against a real server."""

import json
import os
import pty
import subprocess

import pytest
from bridged import repository
from cast import Member, World
from click.testing import CliRunner
from rig.server import MEMOLEDGER, Server

from memoledger.ledger.commands.connect import revoke_connection, rotate_connection
from memoledger.ledger.domain.grant import ALL_PROJECTS
from memoledger.ledger.store.tables.connections import list_connections
from memoledger.mcp.client.bridge.record import default_path, read_records
from memoledger.mcp.client.configs.targets import TARGETS
from memoledger.scripts.cli.main import main

EVERY_CLIENT = [word for name in TARGETS for word in ("--client", name)]


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    folder = tmp_path / "my home"
    folder.mkdir()
    for name in ("XDG_CONFIG_HOME", "CODEX_HOME", "CLAUDE_CONFIG_DIR", "GEMINI_CLI_HOME"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("HOME", str(folder))
    monkeypatch.setenv("PATH", str(folder / "bin"))
    monkeypatch.setattr(
        "memoledger.mcp.client.configs.targets._application", lambda name: []
    )  # A Mac's own applications.
    return folder


@pytest.fixture(scope="module")
def served(tmp_path_factory):
    with (
        World(tmp_path_factory.mktemp("served"), None) as world,
        Server(world.installation, "--workers", "1") as server,
    ):
        world.url = server.url
        yield world


@pytest.fixture
def connect(served):
    """Runs the command. `live` has the connections that this test has made, and that still work."""
    known = len(list_connections(served.service.database, served.owner.id))

    def run(*options, fails=False):
        account = () if "--remove" in options else ("--account", "owner")
        output = served.cli("connect", *account, *options, fails=fails).output
        assert "mlk_" not in output
        return output

    def live():
        listed = list_connections(served.service.database, served.owner.id)[known:]
        return [one for one in listed if one.status_at(served.owner.ledger.now()) == "active"]

    run.live = live
    return run


def snapshot(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


def write(file, text):
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text(text)


def elsewhere(*options, stdin=None, folder):
    """The command on a machine that has no installation."""
    environment = {"MEMOLEDGER_DATA_DIR": str(folder / "no-data")}
    return CliRunner().invoke(main, ["connect", *options], stdin, environment, catch_exceptions=False)


def test_every_client_is_connected_extended_and_removed_without_a_trace(home, served, connect):
    write(home / ".codex/config.toml", f'# mine\n[mcp_servers.memory]\nurl = "{served.url}/mcp"\n')
    write(home / ".claude.json", json.dumps({"mcpServers": {"memoledger": {"url": "by hand"}}}))
    before = snapshot(home)
    output = connect(*EVERY_CLIENT, "--yes")
    assert output.count("connected until") == len(TARGETS)
    for words in (served.url, "/hooks", "no start hook", "by hand"):
        assert words in output
    first, records = connect.live(), read_records(default_path())
    assert [one.name.partition(" on ")[0] for one in first][:2] == ["Claude Code", "Codex CLI"]
    assert {(one.projects, one.global_access) for one in first} == {(ALL_PROJECTS, "read")}
    assert [name for name, record in records.items() if record.cross_project] == ["claude-desktop"]
    connected = snapshot(home)
    assert [path for path, content in connected.items() if b"mlk_" in (content or b"")] == [default_path()]
    assert default_path().stat().st_mode & 0o077 == 0

    connect("--yes")
    assert snapshot(home) == connected
    assert all(
        old.id == new.id and old.expires_at < new.expires_at for old, new in zip(first, connect.live(), strict=True)
    )

    served.cli("backup")
    connect("--remove", "--client", "claude-code", "--yes")
    assert not served.service.backup.lag().is_behind
    assert len(connect.live()) == len(TARGETS) - 1
    connect("--remove", "--yes")
    assert (snapshot(home), connect.live()) == (before, [])
    assert "nothing to remove" in connect("--remove")


def test_nothing_changes_in_a_dry_run_or_without_a_terminal(home, served, connect):
    (home / ".gemini").mkdir()
    for removing in ((), ("--remove",)):
        before = snapshot(home), served.owner.account.log.seq
        assert "settings.json" in connect(*removing, "--dry-run", "--yes")
        assert "--yes" in connect(*removing, fails=True)
        assert (snapshot(home), served.owner.account.log.seq) == before
        connect(*removing, "--yes")


def test_a_key_that_no_longer_fits_is_replaced_and_the_old_one_revoked(served, connect):
    def again(*options):
        connect("--client", "codex", "--yes", *options)
        (only,) = connect.live()
        return only

    owner, first = served.owner, again()
    assert again("--cross-project").id == first.id
    assert read_records(default_path())["codex"].cross_project
    assert "no longer let the model name other projects" in connect("--client", "codex", "--dry-run")
    revoke_connection(owner.ledger, owner.id, owner.actor, first.id)
    rotate_connection(owner.ledger, owner.id, owner.actor, again().id)
    served.sql("UPDATE connections SET expires_at = '2020' WHERE account = ? AND id = ?", owner.id, again().id)
    assert again().id == first.id + 3
    assert again("--global", "write").global_access == "write"


def test_renewing_keeps_the_global_access_that_was_chosen(served, connect):
    connect("--client", "codex", "--global", "none", "--yes")
    (first,), owner = connect.live(), served.owner
    connect("--yes")
    assert [one.id for one in connect.live()] == [first.id]
    revoke_connection(owner.ledger, owner.id, owner.actor, first.id)
    connect("--yes")
    assert [one.global_access for one in connect.live()] == ["none"]


def test_a_file_that_cannot_be_parsed_stops_only_its_own_client(home, connect):
    write(home / ".codex/hooks.json", "{broken")
    (home / ".cursor").mkdir()
    assert "hooks.json is left alone" in connect("--yes", fails=True)
    assert snapshot(home / ".codex") == {home / ".codex/hooks.json": b"{broken"}
    assert [one.name.partition(" on ")[0] for one in connect.live()] == ["Cursor"]
    hooks = (home / ".cursor/hooks.json").read_text()
    write(home / ".cursor/hooks.json", hooks + "broken")
    connect("--remove", "--yes", fails=True)
    assert connect.live() == []
    write(home / ".cursor/hooks.json", hooks)
    connect("--remove", "--yes")
    assert snapshot(home / ".cursor") == {}


def test_a_file_that_two_clients_share_is_left_alone(home, connect):
    write(home / ".gemini/settings.json", "{}")
    (home / ".cursor").mkdir()
    (home / ".cursor/mcp.json").symlink_to(home / ".gemini/settings.json")
    before = snapshot(home)
    assert "Gemini CLI's file too" in connect("--yes", fails=True)
    assert (snapshot(home), connect.live()) == (before, [])


@pytest.mark.parametrize("cut", ["keys.create_connection", "steps.FileChange.apply", "steps.revoke"])
def test_a_run_that_was_cut_short_is_finished_by_the_next(home, connect, monkeypatch, cut):
    def interrupt(*_, **__):
        raise KeyboardInterrupt

    connect("--client", "gemini", "--yes")
    (home / ".gemini/settings.json").unlink()
    with monkeypatch.context() as patch:
        patch.setattr(f"memoledger.scripts.cli.connect.{cut}", interrupt)
        connect("--global", "none", "--yes", fails=True)
    connect("--global", "none", "--yes")
    assert [one.global_access for one in connect.live()] == ["none"]
    connect("--remove", "--yes")
    assert (snapshot(home), connect.live()) == ({}, [])


def test_two_runs_that_were_asked_at_once_make_one_connection(home, served, connect):
    environment = {"HOME": str(home), "MEMOLEDGER_DATA_DIR": str(served.settings.data_dir)}
    command, terminals = [*MEMOLEDGER, "connect", "--account", "owner", "--client", "gemini"], []
    for _ in range(2):
        keyboard, terminal = pty.openpty()
        pipes = {"stdin": terminal, "stdout": subprocess.DEVNULL, "stderr": subprocess.PIPE}
        terminals.append((keyboard, subprocess.Popen(command, env=environment, **pipes)))
        os.close(terminal)
    for _, process in terminals:
        assert process.stderr.read(9) == b"Go ahead?"
    assert snapshot(home) == {}
    for keyboard, _ in terminals:
        os.write(keyboard, b"y\n")
    for keyboard, process in terminals:
        process.communicate()
        os.close(keyboard)
        assert process.returncode == 0
    assert len(connect.live()) == 1
    assert (home / ".gemini/settings.json").read_text().count("--hook") == 1


def test_a_key_for_a_server_elsewhere_is_tried_first_and_needs_no_database(home, served):
    options = ("--client", "cursor", "--url", f"{served.url}/mcp", "--key-stdin")
    key = served.owner.connect("laptop", projects=ALL_PROJECTS).key
    for more, stdin, words in (
        ((), key, "--yes"),
        (["--yes"], key[:-1], "whole"),
        (["--yes"], "mlk_" + "0" * 64, "not known"),
    ):
        refused = elsewhere(*options, *more, stdin=stdin, folder=home)
        assert (refused.exit_code > 0, words in refused.output, snapshot(home)) == (True, True, {})
    assert "only the project weekly-report" in elsewhere(*options, "--yes", stdin=served.a.key, folder=home).output
    done = elsewhere(*options, "--yes", stdin=key + "\n", folder=home)
    assert (done.exit_code, "Warning" in done.output, key in done.output) == (0, False, False)
    assert read_records(default_path())["cursor"].local is None
    assert "Gemini CLI: connected" in elsewhere("--client", "gemini", "--yes", folder=home).output
    assert read_records(default_path())["gemini"].key == key
    assert f"{served.url}/connections" in elsewhere("--remove", "--yes", folder=home).output
    assert snapshot(home) == {}
    assert "plain HTTP" in elsewhere(*options, "--url", "http://memory.invalid", "--dry-run", folder=home).output


def test_renewing_the_others_leaves_a_client_its_key_in_review_mode(home, served, connect):
    key = served.owner.connect("careful", mode="review", projects=ALL_PROJECTS).key
    connect("--client", "gemini", "--yes")
    given = elsewhere("--client", "cursor", "--url", served.url, "--key-stdin", "--yes", stdin=key, folder=home)
    assert f"{served.url}/review" in given.output
    assert "extend it to a year" in served.cli("connect", "--yes").output
    assert read_records(default_path())["cursor"].key == key
    folder = json.dumps({"workspace_roots": [str(repository(home / "shop"))]})
    hook = subprocess.check_output([*MEMOLEDGER, "context", "--hook", "cursor"], input=folder, text=True, timeout=60)
    assert "wait for the user's review" in hook


def test_stop_names_the_data_folder_that_clients_use_if_it_is_another(served, connect, tmp_path):
    connect("--client", "codex", "--yes")
    stopped = CliRunner().invoke(main, ["stop"], env={"MEMOLEDGER_DATA_DIR": str(tmp_path)})
    assert f"Clients use the data folder {served.settings.data_dir.resolve()}." in stopped.output


def test_each_thing_that_is_missing_is_named(home, served, tmp_path):
    assert "No client was found" in served.cli("connect", fails=True).output
    write(home / "bin/codex", "")
    (home / "bin/codex").chmod(0o755)
    before = snapshot(home)
    assert "several accounts" in served.cli("connect", "--yes", fails=True).output
    assert "without a path" in served.cli("connect", "--url", "http://a:b@host/x", fails=True).output
    assert "no memoledger installation" in elsewhere("--yes", folder=home).output
    with World(tmp_path / "empty", None, cast=False) as empty:
        assert "no account yet" in empty.cli("connect", "--yes", fails=True).output
        Member(empty, "only").end_membership()
        assert "membership" in empty.cli("connect", "--yes", fails=True).output
    assert snapshot(home) == before
