"""Which failure gets which answer, and what a request may still do when it is late."""

import fcntl
import io
import json
import sqlite3

import pytest
from cast import code
from visitor import Visitor

from memoledger.ledger.failures import StatementFailed
from memoledger.ledger.store.engines import deadline

SECRET = "quartz-heron"


def test_a_bug_in_our_sql_is_a_500_with_a_stack_and_no_values(world, capfd):
    visitor = Visitor(world, world.owner)
    world.sql("ALTER TABLE events RENAME COLUMN sealed TO renamed")
    arguments = {"memory_key": "k", "title": SECRET, "body": SECRET, "expected_revision": 0, "request_key": "request-1"}
    call = {
        "jsonrpc": "2.0",
        "id": 1,
        "method": "tools/call",
        "params": {"name": "memory_save", "arguments": arguments},
    }
    answers = [world.a.post("/api/v1/save", json=arguments), world.a.post("/mcp", json=call), visitor.get("/log")]
    assert [answer.status_code for answer in answers] == [500] * 3
    log = capfd.readouterr().err
    crashes = [entry for entry in map(json.loads, log.splitlines()) if entry["event"] == "crash"]
    assert [("sealed" in crash["cause"], "store/" in repr(crash["stack"])) for crash in crashes] == [(True, True)] * 3
    assert SECRET not in log
    complaint = world.cli("log", "show", "owner", fails=True).stderr
    assert ("bug in memoledger" in complaint, "MEMOLEDGER_" in complaint) == (True, False)
    assert "problem" in world.cli("doctor", fails=True).stdout


def test_a_database_without_our_schema_is_not_ready(world):
    http = world.http
    world.sql("DROP TABLE migrations")
    assert http.get("/readyz").status_code == 503


def test_a_rejected_value_is_not_quoted(world):
    sql = "SELECT ?::text::bigint" if world.settings.database_url else "SELECT json_extract('{}', ?)"
    with pytest.raises(StatementFailed) as failure:
        world.service.database.rows(sql, [SECRET])
    assert SECRET not in str(failure.value)


def test_damaged_text_is_read_like_any_altered_text(embedded):
    database, query = embedded.service.database, ("SELECT CAST(? AS TEXT)", [SECRET.encode() + b"\xff"])
    with database.snapshot() as snapshot:
        assert list(snapshot.stream(*query)) == database.rows(*query) == [(SECRET + "\N{REPLACEMENT CHARACTER}",)]


def test_a_request_past_its_deadline_commits_nothing_but_long_work_does(world, monkeypatch):
    visitor = Visitor(world, world.owner)
    monkeypatch.setattr(deadline, "COMMIT_SECONDS", -60)
    assert (code(world.a.save("k")), world.owner.export()) == ("unavailable", [])
    assert visitor.get("/export.json").status_code == 200
    upload = (io.BytesIO(b"# A note\n\nText."), "note.md")
    assert visitor.post("/import", files=upload, confirm="yes").status_code == 302
    world.owner.create()  # The deadline has ended with its request.
    assert len(world.owner.export()) == 2


def test_an_old_sqlite_is_refused_at_start(embedded, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    assert "SQLite 3.34.1, and memoledger needs 3.35.0" in embedded.cli("doctor", fails=True).stdout


def test_sqlite_flushes_fully_and_admits_no_writer_until_a_commit_has_returned(embedded):
    """The commit includes the automatic checkpoint, which must not overlap another process's write."""
    attempts = []

    def try_to_write(statement):
        with (embedded.settings.data_dir / "memoledger.write.lock").open() as lock:
            try:
                fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError:
                attempts.append(statement)

    with embedded.service.database.transaction() as transaction:
        assert transaction.value("PRAGMA fullfsync") == 1
        transaction._connection.set_trace_callback(try_to_write)
    try_to_write("afterwards")
    assert attempts == ["COMMIT"]
