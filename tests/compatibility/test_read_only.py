"""A released database that cannot be migrated can still be saved from."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import psycopg
import pytest
from click.testing import CliRunner
from rig.disks import fill, read_only_view, small_disk

from memoledger.scripts.cli.main import main

FORMATS = sorted(Path(__file__).parent.glob("format-*"))
every_format = pytest.mark.parametrize("folder", FORMATS, ids=lambda folder: folder.name)


def load_sqlite(folder, data_dir):
    with closing(sqlite3.connect(data_dir / "memoledger.db")) as connection:
        connection.executescript((folder / "sqlite.sql").read_text())
        connection.execute("PRAGMA journal_mode = WAL")


def check_reading(folder, data_dir, backup, url=""):
    def run(*arguments):
        environment = {"MEMOLEDGER_DATA_DIR": str(data_dir), "MEMOLEDGER_DATABASE_URL": url}
        result = CliRunner().invoke(main, arguments, env=environment, catch_exceptions=False)
        assert result.exit_code == 0, result.output
        return result.stdout

    run("backup", str(backup))
    expected = json.loads((folder / "export.json").read_text())["memories"]
    exported = json.loads(run("export", "owner"))["memories"]
    assert [memory["body"] for memory in exported] == [memory["body"] for memory in expected]


@every_format
def test_a_released_file_is_backed_up_and_exported_from_a_read_only_folder(tmp_path, folder):
    (tmp_path / "data").mkdir()
    load_sqlite(folder, tmp_path / "data")
    with read_only_view(tmp_path / "data", tmp_path / "view") as view:
        check_reading(folder, view, tmp_path / "backup")


def test_a_released_file_is_backed_up_and_exported_from_a_full_disk(tmp_path):
    with small_disk(tmp_path / "data", 2) as disk:
        load_sqlite(FORMATS[0], disk)
        fill(disk, leaving=36_000)  # Room for SQLite's shared memory, without which nothing can be read.
        check_reading(FORMATS[0], disk, tmp_path / "backup")


@pytest.mark.parametrize("obstacle", ["standby", "role"])
def test_a_released_postgresql_database_is_backed_up_and_exported_without_writing(tmp_path, cluster, obstacle):
    url = cluster.new_database()
    with psycopg.connect(url) as connection:
        connection.execute((FORMATS[0] / "postgresql.sql").read_bytes())
    setting = "default_transaction_read_only%3Don" if obstacle == "standby" else "role%3Dpg_read_all_data"
    check_reading(FORMATS[0], tmp_path, tmp_path / "backup", f"{url}?options=-c{setting}")
