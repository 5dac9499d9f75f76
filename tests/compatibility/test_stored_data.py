"""What a release stored opens, whole, in this version. The files in format-N are never edited.

They hold the invented account of tests/support/story.py, with every type of event.
"""

import json
import sqlite3
from contextlib import closing
from datetime import datetime
from pathlib import Path

import psycopg
import pytest
from cast import World
from visitor import Visitor

from memoledger.api.importing.entries import derived_key
from memoledger.ledger.domain.event import EVENT_TYPES
from memoledger.ledger.store.backup import VERSION

FORMATS = sorted(Path(__file__).parent.glob("format-*"))


def load_database(folder, database_url, tmp_path):
    if database_url:
        with psycopg.connect(database_url) as connection:
            connection.execute((folder / "postgresql.sql").read_bytes())
    else:
        (tmp_path / "data").mkdir()
        with closing(sqlite3.connect(tmp_path / "data/memoledger.db")) as connection:
            connection.executescript((folder / "sqlite.sql").read_text())


def holds(found, expected):
    """Later versions may add fields."""
    return [{name: memory[name] for name in old} for memory, old in zip(found, expected, strict=True)] == expected


@pytest.mark.parametrize("folder", FORMATS, ids=lambda folder: folder.name)
@pytest.mark.parametrize("source", ["database", "backup"])
def test_a_released_database_or_backup_opens_and_goes_on_working(tmp_path, database_url, folder, source):
    facts, expected = (json.loads((folder / name).read_text()) for name in ("facts.json", "export.json"))
    if source == "database":
        load_database(folder, database_url, tmp_path)
    with World(tmp_path, database_url, cast=False) as world:
        if source == "backup":
            world.cli("restore", folder / "backup.jsonl")
        else:  # The release that stored it can restore this.
            kept = list((tmp_path / "data/backups").glob("*before-upgrade*"))
            versions = [json.loads(path.read_bytes().partition(b"\n")[0])["version"] for path in kept]
            released = json.loads((folder / "backup.jsonl").read_bytes().partition(b"\n")[0])["version"]
            assert versions == ([] if database_url or released == VERSION else [released])
        world.clock.time = datetime.fromisoformat(facts["time"])
        for command in ("rebuild --check", "rebuild"):
            world.cli(*command.split())
            assert holds(json.loads(world.cli("export", "owner").stdout)["memories"], expected["memories"])
        world.cli("log", "verify", "--checkpoint", folder / "checkpoint.json", "--public-key", facts["public_key"])
        assert Visitor(world).sign_in("owner").status_code == 302

        def save(**arguments):
            headers = {"Authorization": f"Bearer {facts['test_key']}"}
            return world.http.post(
                "/api/v1/save", json={"title": "Title", "expected_revision": 0, **arguments}, headers=headers
            ).json

        assert save(memory_key="progress", request_key="first-save", body="第一版", kind="progress")["replayed"]
        revision = save(memory_key="doomed", request_key="a-new-save", body="new")["memory"]["revision"]
        # PostgreSQL's stored database was itself made by a restore, which is recorded from format 4 on.
        records_a_restore = database_url and "rollbacks VALUES" in (folder / "postgresql.sql").read_text()
        assert revision > 1_000 if source == "backup" or records_a_restore else revision == 2


@pytest.mark.parametrize("folder", FORMATS, ids=lambda folder: folder.name)
def test_a_released_log_replays_and_a_released_export_imports(embedded, folder):
    expected = json.loads((folder / "export.json").read_text())["memories"]
    assert holds(json.loads(embedded.cli("log", "replay", "--file", folder / "log.jsonl").stdout)["memories"], expected)
    assert embedded.cli_json("import", "outsider", folder / "export.json")["created"] == len(expected)


def test_every_type_of_event_is_in_some_format():
    lines = [line for folder in FORMATS for line in (folder / "log.jsonl").read_bytes().splitlines()]
    assert {json.loads(line)["topic"] for line in lines} == set(EVENT_TYPES)


def test_an_entry_imported_by_a_release_is_still_recognised():
    assert derived_key("sample/personal/通用写作偏好") == "sample-personal-28c0cbed375f5286"
