"""Backups and `doctor` on a bad day: a wrong folder, a read-only one, an emptied file, a damaged index."""

import json
import shutil
import signal
from contextlib import closing

import pytest
from cast import World
from click.testing import CliRunner
from rig.disks import read_only_view

from memoledger.ledger.audit import backups
from memoledger.ledger.errors import Misconfigured, Unavailable
from memoledger.ledger.store.engines.sqlite import Sqlite
from memoledger.scripts.cli.main import main


def run(data_dir, *arguments, url=""):
    environment = {"MEMOLEDGER_DATA_DIR": str(data_dir), "MEMOLEDGER_DATABASE_URL": url or ""}
    return CliRunner().invoke(main, list(map(str, arguments)), env=environment, catch_exceptions=False)


def test_only_commands_that_start_an_installation_create_one(tmp_path, database_url):
    wrong, place = tmp_path / "wrong", (database_url or "").rpartition("/")[2] or str(tmp_path / "wrong")
    commands = [f"backup {tmp_path / 'out'}", "doctor", "compact", "rebuild --check", "export x", "log verify"]
    for command in commands + ([] if database_url else ["log public-key"]):
        result = run(wrong, *command.split(), url=database_url)
        assert (result.exit_code, "no memoledger installation" in result.output) == (1, True), command
        assert place in result.output
    listed = run(wrong, "account", "list", "--json", url=database_url)
    assert (listed.exit_code, listed.stdout, place in listed.stderr) == (0, "[]\n", True)
    assert list(tmp_path.iterdir()) == []
    assert run(wrong, "account", "create", "first", url=database_url).exit_code == 0


@pytest.mark.parametrize("state", ["empty", "missing"])
def test_nothing_starts_afresh_on_a_lost_file(embedded, state):
    database = embedded.service.database
    database.close()
    wal = database.path.with_name("memoledger.db-wal")
    wal.write_bytes(b"evidence")
    database.path.write_bytes(b"") if state == "empty" else database.path.unlink()
    assert f"is {state}" in embedded.cli_json("doctor", fails=True)["checks"][0]["finding"]
    assert f"is {state}" in embedded.cli("account", "create", "new", fails=True).stderr
    with pytest.raises(Misconfigured, match=state):
        embedded.restart()
    assert embedded.service.database is database
    with pytest.raises(Unavailable) as refusal:  # Nor does a server that was running already.
        database.rows("SELECT 1")
    assert f"is {state}" in refusal.value.cause
    assert wal.read_bytes() == b"evidence"


@pytest.mark.parametrize("side_files", [(), ("-wal",), ("-wal", "-shm")])
def test_reading_commands_work_in_a_read_only_folder_and_see_the_last_save(embedded, tmp_path, side_files):
    embedded.a.save("k", "the last save")
    if not side_files:
        embedded.service.database.close()
    (tmp_path / "copy").mkdir()
    for suffix in ("", *side_files):
        shutil.copy(f"{embedded.service.database.path}{suffix}", tmp_path / "copy")
    with read_only_view(tmp_path / "copy", tmp_path / "view") as folder:
        for command in ("export owner", "log show owner --with-content", "log replay owner"):
            assert "the last save" in run(folder, *command.split()).stdout, command
        for command in ("log verify", "log export owner --output -", f"backup --verify {tmp_path / 'backup'}"):
            assert run(folder, *command.split()).exit_code == 0, command
        assert "read-only" in run(folder, "memory", "archive", "owner", 1).output
    with World(tmp_path / "new", None, cast=False) as new:
        new.cli("restore", tmp_path / "backup")
        assert "the last save" in new.cli("export", "owner").stdout


def test_a_read_only_export_replays_the_log_if_the_views_are_of_another_version(embedded, tmp_path):
    embedded.a.save("k")
    expected = embedded.owner.export()
    embedded.sql("UPDATE accounts SET views_version = 'older'")
    embedded.service.database.close()
    with read_only_view(embedded.settings.data_dir, tmp_path / "view") as folder:
        assert json.loads(run(folder, "export", "owner").stdout)["memories"] == expected


def test_a_reader_without_locks_notices_a_writer(embedded, tmp_path):
    embedded.service.database.close()
    with (
        read_only_view(embedded.settings.data_dir, tmp_path / "view") as folder,
        closing(Sqlite(folder / "memoledger.db", create=False)) as database,
        database.snapshot() as snapshot,
    ):
        events = snapshot.stream("SELECT seq FROM events")
        next(events)
        embedded.a.save("k")
        with pytest.raises(Unavailable):
            list(events)
        with pytest.raises(Unavailable):
            database.rows("SELECT seq FROM events")


def test_a_flipped_bit_in_an_index_is_found_and_spoils_no_good_backup(embedded, tmp_path):
    embedded.a.save("k")
    embedded.cli("backup", tmp_path / "backup")
    good, database = (tmp_path / "backup").read_bytes(), embedded.service.database
    request = database.value("SELECT max(request) FROM events").encode()
    page = database.value("SELECT rootpage FROM sqlite_master WHERE name = 'events_by_request'")
    start = (page - 1) * database.value("PRAGMA page_size")
    database.close()
    content = bytearray(database.path.read_bytes())
    content[content.index(request, start)] ^= 1
    database.path.write_bytes(content)

    told = embedded.cli("doctor", fails=True).stdout
    assert ("events_by_request" in told, "Every event is intact" in told) == (True, True)
    assert "events_by_request" in embedded.cli("backup", tmp_path / "backup", fails=True).stderr
    assert ((tmp_path / "backup").read_bytes(), (tmp_path / "backup.suspect").exists()) == (good, True)
    embedded.cli("backup", "--verify", tmp_path / "proven")
    for command in ("backup", "restore --replace", "doctor"):
        embedded.cli(*command.split())
    embedded.restart()
    assert embedded.owner.get(1).body == "text"


def test_verify_fails_for_a_backup_that_does_not_restore(world, tmp_path):
    folder = tmp_path / "backups"
    folder.mkdir()
    world.a.save("k")
    assert "A trial restore verified 2 accounts" in world.cli("backup", "--verify", folder / "good").stderr
    world.sql("DELETE FROM data_keys")
    assert "does not restore" in world.cli("backup", "--verify", folder / "bad", fails=True).stderr
    assert sorted(path.name for path in folder.iterdir()) == ["bad.suspect", "good"]


def test_a_database_without_accounts_is_not_backed_up(tmp_path, database_url):
    with World(tmp_path, database_url, cast=False) as world:
        assert world.service.database.location in world.cli("backup", tmp_path / "backup", fails=True).stderr
    assert not (tmp_path / "backup").exists()


def test_of_a_corrupt_file_the_readable_part_is_kept_and_doctor_blames_that_file(embedded, tmp_path):
    database = embedded.service.database
    page, size = database.value("SELECT rootpage FROM sqlite_master WHERE name = 'events'"), 4096
    database.close()
    with database.path.open("r+b") as file:
        file.seek((page - 1) * size)
        file.write(b"\xff")
    assert "backup.suspect" in embedded.cli("backup", tmp_path / "backup", fails=True).stderr
    assert b'"table":"accounts"' in (tmp_path / "backup.suspect").read_bytes()
    assert "database: memoledger.db: database disk image is malformed" in embedded.cli("doctor", fails=True).stdout


def test_a_terminated_trial_restore_leaves_nothing_behind(embedded, tmp_path, monkeypatch):
    (tmp_path / "backups").mkdir()
    monkeypatch.setattr(backups, "verify_account", lambda *_, **__: signal.raise_signal(signal.SIGTERM))
    assert embedded.cli("backup", "--verify", tmp_path / "backups/new", fails=True).exit_code == 128 + signal.SIGTERM
    assert list((tmp_path / "backups").iterdir()) == []


def test_no_scrub_is_due_after_restoring_a_log_with_an_erasure(embedded, tmp_path):
    embedded.owner.memories.erase(embedded.owner.create().id)
    embedded.cli("backup", tmp_path / "backup")
    with World(tmp_path / "elsewhere", None, cast=False) as elsewhere:
        elsewhere.cli("restore", tmp_path / "backup")
        assert (embedded.service.database.scrub_is_due(), elsewhere.service.database.scrub_is_due()) == (True, False)
