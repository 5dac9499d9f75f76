"""A database file that is moved, deleted or replaced while it is in use."""

import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest
from bridged import Machine
from cast import World, code
from rig.processes import free_port, wait_until
from rig.server import Server

from memoledger.api.application.backups.restore import RESTORING_LOCK, SERVING_LOCK
from memoledger.mcp.client.bridge.errors import BridgeError
from memoledger.mcp.client.bridge.session import prove


def delete(pattern):
    return lambda folder: [file.unlink() for file in folder.glob(pattern)]


def replace_by_a_copy(folder):
    subprocess.run(["cp", folder / "memoledger.db", folder / "copy"], check=True)
    (folder / "copy").replace(folder / "memoledger.db")


LOSSES = {
    "files deleted": delete("memoledger.db*"),
    "write-ahead log deleted": delete("memoledger.db-wal"),
    "its index deleted": delete("memoledger.db-shm"),
    "file replaced": replace_by_a_copy,
    "folder moved": lambda folder: folder.rename(folder.with_name("moved")),
    "folder deleted": shutil.rmtree,
}


@pytest.mark.parametrize("lose", LOSSES.values(), ids=LOSSES)
def test_nothing_is_served_from_a_file_that_is_no_longer_the_database(embedded, lose):
    embedded.a.save("k")
    lose(embedded.settings.data_dir)
    assert code(embedded.a.save("j")) == code(embedded.a.call("read", id=1)) == "unavailable"
    assert embedded.http.get("/readyz").status_code == 503


def test_a_save_is_not_acknowledged_if_the_file_goes_while_it_is_written(embedded, monkeypatch):
    apply = embedded.service.views.apply

    def apply_and_lose(*arguments):
        apply(*arguments)
        shutil.rmtree(embedded.settings.data_dir)

    monkeypatch.setattr(embedded.service.views, "apply", apply_and_lose)
    assert code(embedded.a.save("k")) == "unavailable"


def save(server, world, key):
    with server.client(world.a.key) as client:
        return client.call(
            "save", memory_key=key, request_key=f"request-{key}", title="T", body=key, expected_revision=0
        )


def test_an_orphaned_server_backs_up_its_last_saves_and_ends(embedded):
    embedded.service.database.close()
    with Server(embedded.installation, "--workers", "2") as server:
        assert save(server, embedded, "last")["ok"]
        assert "memoledger stop" in embedded.cli("restore", "--replace", fails=True).stderr
        (embedded.settings.sqlite_file).rename(moved := embedded.folder / "moved.db")
        server.process.wait(60)
    with closing(sqlite3.connect(moved)) as database:
        assert database.execute("SELECT body FROM view_current").fetchall() == [("last",)]
    embedded.cli("restore")
    embedded.restart()
    assert embedded.a.call("read", memory_key="last")["ok"]


def test_an_orphaned_server_does_not_bring_a_deleted_folder_back(embedded):
    embedded.service.database.close()
    with Server(embedded.installation, "--workers", "1") as server:
        assert save(server, embedded, "k")["ok"]
        shutil.rmtree(embedded.settings.data_dir)
        server.process.wait(60)
    assert not embedded.settings.data_dir.exists()


def test_a_running_server_brings_a_revocation_to_the_backup_and_keeps_restores_on_other_hosts_out(
    tmp_path, database_url
):
    with World(tmp_path, database_url, backup_dir=tmp_path / "backups") as world:
        world.cli("backup")
        with Server(world.installation, "--workers", "1") as server:
            world.a.revoke()
            wait_until(lambda: not world.service.backup.lag().is_behind, "a backup", server.process, server.log)
            if database_url:
                wait_until(world.service.database.task_lock(SERVING_LOCK).is_held, "a lock", server.process, server.log)
                world.installation.environment["MEMOLEDGER_DATA_DIR"] = str(tmp_path / "another host")
                assert "on every host" in world.cli("restore", "--replace", fails=True).stderr
        if database_url:
            (lock := world.service.database.task_lock(RESTORING_LOCK)).acquire()
            assert "being restored" in world.installation.attempt("serve", "--port", 0).stderr
            lock.release()


HOLD_THE_LOCK = """
import pathlib, sys
from memoledger.mcp.client.bridge.installation import Installation
with Installation(pathlib.Path(sys.argv[1])).restoring():
    print(flush=True)
    sys.stdin.read()
"""


def test_nothing_starts_a_server_or_a_second_restore_during_a_restore(embedded, tmp_path):
    (tmp_path / "home").mkdir()
    machine = Machine(embedded, tmp_path / "home", f"http://127.0.0.1:{free_port()}")
    command = [sys.executable, "-P", "-c", HOLD_THE_LOCK, embedded.settings.data_dir]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as restoring:
        restoring.stdout.readline()
        with pytest.raises(BridgeError, match="being restored"):
            prove(machine.config, "codex")
        assert "being restored" in embedded.installation.attempt("serve", "--port", 0).stderr
        assert "Another restore" in embedded.cli("restore", "--replace", fails=True).stderr
