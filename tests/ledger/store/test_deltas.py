"""A small change to a long memory is stored as the change, and nothing that reads the log can tell."""

import json
from contextlib import suppress
from dataclasses import replace

import pytest
from cast import World, code
from story import LONG
from visitor import Visitor

from memoledger.ledger.domain.memory import MOST_EVENTS_PER_LOAD
from memoledger.ledger.errors import NotFound
from memoledger.ledger.store import recorder
from memoledger.ledger.store.log import LogFilter

LINES = 30


@pytest.fixture
def journal(world):
    """Memory 1, to which A has appended. `bodies` and `times` are by version."""
    world.owner.create("k", LONG)
    world.bodies, world.times = {1: LONG}, {1: world.owner.account.log.head_time}
    for version in range(2, LINES + 2):
        world.a.append("k", f"新的一行 {version}\n", request_key=f"append-{version:03}")
        world.bodies[version] = f"{world.bodies[version - 1]}新的一行 {version}\n"
        world.times[version] = world.owner.account.log.head_time
    return world


def topics(world):
    return [record.topic for record in world.owner.log.scan(LogFilter(memory=1))]


def test_every_version_is_read_back_whole_on_every_surface(journal, tmp_path):
    assert 1 < topics(journal).count("memory.appended") < LINES / 10
    log, bodies = journal.owner.log, journal.bodies
    assert {version: log.version(1, version).body for version in bodies} == bodies
    assert [state.body for state in log.versions(1, below=20, limit=7)] == [bodies[n] for n in range(19, 12, -1)]
    assert [step["body"] for step in journal.cli_json("memory", "history", "owner", 1)] == list(bodies.values())
    shown = journal.cli_json("log", "show", "owner", "--memory", 1, "--with-content")
    assert [event["content"]["body"] for event in shown] == list(bodies.values())
    assert journal.a.call("read", id=1)["memory"]["body"] == bodies[LINES + 1]

    journal.cli("log", "export", "owner", "--output", tmp_path / "open", "--with-content")
    for source in (["owner"], ["--file", tmp_path / "open"]):
        (memory,) = json.loads(journal.cli("log", "replay", *source, "--until", journal.times[7]).stdout)["memories"]
        assert memory["body"] == bodies[7]
    page = Visitor(journal, journal.owner).get("/as-of", query_string={"time": journal.times[7]}).text
    assert ("新的一行 7" in page, "新的一行 8" in page) == (True, False)

    before = journal.owner.export()
    journal.cli("rebuild")
    assert (journal.owner.export(), journal.a.found(f"新的一行 {LINES}")) == (before, ["k"])
    journal.cli("rebuild", "--check")


def test_a_retry_and_an_undo_reach_versions_that_are_deltas(journal):
    retried = journal.a.append("k", "新的一行 5\n", request_key="append-005")
    assert (retried["replayed"], retried["memory"]["revision"]) == (True, 5)
    assert code(journal.a.append("k", "other", request_key="append-005")) == "request_key_reused"
    journal.cli("connection", "undo", "owner", journal.a.id, "--since", journal.times[9])
    assert (journal.owner.get(1).body, topics(journal)[-1]) == (journal.bodies[8], "memory.undone_delta")


def test_released_type_filters_also_match_deltas(journal):
    def count(topic):
        return len(journal.cli_json("log", "show", "owner", "--type", topic))

    assert count("memory.appended") == count("appended") == count("memory") - 1 == LINES
    assert count("memory.appended_delta") == topics(journal).count("memory.appended_delta") < LINES
    assert {step["topic"] for step in journal.cli_json("memory", "history", "owner", 1)[1:]} == {"memory.appended"}


def test_erasing_destroys_the_deltas_too(journal, tmp_path):
    journal.owner.memories.erase(1)
    with pytest.raises(NotFound):
        journal.owner.log.version(1, 5)
    assert journal.a.append("k", "新的一行 5\n", request_key="append-005")["memory"] == {"id": 1, "revision": 5}
    assert "新的一行" not in journal.cli("log", "show", "owner", "--with-content").stdout
    (memory,) = json.loads(journal.cli("log", "replay", "owner", "--until", journal.times[5]).stdout)["memories"]
    assert (memory["redacted"], memory["revision"]) == (True, 5)
    for command in ("log verify", "rebuild --check", "rebuild"):
        journal.cli(*command.split())


def test_a_delta_whose_base_has_no_key_is_replayed_as_redacted(embedded, tmp_path):
    embedded.owner.create("k", LONG)
    embedded.a.append("k", "line")
    embedded.cli("log", "export", "owner", "--output", tmp_path / "log", "--with-content")
    events = [json.loads(line) for line in (tmp_path / "log").read_bytes().splitlines()]
    del events[-2]["key"]
    (tmp_path / "log").write_text("\n".join(map(json.dumps, events)))
    (memory,) = json.loads(embedded.cli("log", "replay", "--file", tmp_path / "log").stdout)["memories"]
    assert (memory["redacted"], memory["body"]) == (True, None)


def test_a_missing_delta_is_damage_and_nothing_is_built_on_it(journal):
    journal.unprotect_events()
    assert topics(journal)[-2:] == ["memory.appended_delta"] * 2
    journal.sql("DELETE FROM events WHERE aggregate = 'memory/1' AND version = ?", LINES)
    journal.restart()
    assert f"Version {LINES} of memory/1 is missing" in journal.a.append("k", "more")["error"]["message"]


def test_a_log_kept_by_appending_grows_in_proportion_and_loads_from_few_rows(embedded, monkeypatch):
    embedded.a.save("k", "字" * 19_000)
    for number in range(120):
        embedded.a.append("k", f"line {number}")
    stored = embedded.service.database.value("SELECT sum(length(sealed)) FROM events")
    assert stored < 4 * len(embedded.owner.get(1).body.encode())

    rows, record_from = [], recorder.record_from
    monkeypatch.setattr(recorder, "record_from", lambda row: rows.append(row) or record_from(row))
    read = []
    for version in range(1, 122):
        embedded.owner.log.version(1, version)
        read.append(len(rows) - sum(read))
    assert max(read) == MOST_EVENTS_PER_LOAD


def test_two_workers_that_each_cache_a_long_memory_lose_no_line(world):
    world.owner.create("k", LONG)
    with World(world.folder, world.settings.database_url, cast=False) as other:
        for number, worker in enumerate([world, world, other, other, world, other, world]):
            world.owner.world = worker
            assert world.a.append("k", f"line {number}\n")["ok"]
        assert world.owner.get(1).body == LONG + "".join(f"line {number}\n" for number in range(7))
        world.owner.memories.erase(1)
        world.owner.world = other
        assert code(world.a.append("k", "late")) == "not_found"
    assert world.service.ledger.recent.get(world.owner.id, "memory/1") is None


def test_a_cached_state_that_was_never_committed_is_not_built_on(world):
    world.owner.create("k", LONG)
    ledger = world.service.ledger
    with suppress(KeyboardInterrupt), ledger.unit_of_work(world.owner.id, world.owner.actor) as work:
        memory = work.memory(1)
        memory.append(work.attribution, replace(memory.state.content, body="rolled back"), "digest")
        work.save(memory)
        raise KeyboardInterrupt
    with World(world.folder, world.settings.database_url, cast=False) as other:
        world.owner.world = other
        world.a.append("k", "kept")
    world.owner.world = world
    world.a.append("k", "last")
    assert world.owner.get(1).body == LONG + "kept\nlast"


def test_a_short_memory_and_a_rewrite_are_stored_whole(embedded):
    embedded.a.save("k", "short")
    embedded.a.append("k", "line")
    embedded.a.save("k", LONG, 2)
    embedded.a.save("k", LONG.replace("浇了水", "watered it all"), 3)
    assert topics(embedded) == ["memory.created", "memory.appended", "memory.revised", "memory.revised"]
