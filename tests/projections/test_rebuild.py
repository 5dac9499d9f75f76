import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import partial
from itertools import count
from types import SimpleNamespace

import pytest
from cast import World, code
from story import LONG, tell

from memoledger.projections.rebuild import batches, online
from memoledger.projections.rebuild import generations as generation_rows
from memoledger.projections.rebuild.check import differences
from memoledger.projections.rebuild.online import rebuild
from memoledger.projections.views import PROJECTIONS, AllViews

TABLES = [projection.table.name for projection in PROJECTIONS]
KILLED_AT_A_COMMIT = """
import os, signal, sys
from contextlib import contextmanager
from memoledger.ledger.store.engines import postgres, sqlite
from memoledger.scripts.cli.main import main

left = int(sys.argv[1])
for engine in (postgres.Postgres, sqlite.Sqlite):
    @contextmanager
    def transaction(self, *arguments, original=engine.transaction):
        global left
        with original(self, *arguments) as opened:
            yield opened
            left -= 1
            if not left:
                os.kill(os.getpid(), signal.SIGKILL)
    engine.transaction = transaction
main(["rebuild", "--account", "owner"])
"""


def generations(world):
    return {
        generation
        for table in TABLES
        for (generation,) in world.service.database.rows(f"SELECT generation FROM {table}")
    }


@pytest.mark.parametrize("damage", ["SELECT 1 FROM", "DELETE FROM", "DROP TABLE"])
def test_a_rebuild_gives_the_same_state_and_sources_from_any_ruin(world, damage):
    tell(world)

    def state():
        return world.owner.export(), world.cli_json("memory", "history", "owner", 1), world.a.found("第二版")

    before = state()
    assert [step["source"]["name"] for step in before[1]] == ["A", "B", "A", "owner"]
    for table in TABLES:
        world.sql(f"{damage} {table}")
    world.cli("rebuild", "--check", fails="SELECT" not in damage)
    world.cli("rebuild")
    assert (state(), generations(world)) == (before, {world.owner.account.log.generation})
    assert world.cli_json("doctor")["ok"]


def test_a_killed_rebuild_is_never_served_and_can_be_run_again(world):
    world.a.save("k", "旧词甲")
    world.a.save("k", "新词乙", 1)
    for commits in (2, 3, 4):  # Within a batch, within the switch, and while removing the old generation.
        command = [sys.executable, "-P", "-c", KILLED_AT_A_COMMIT, str(commits)]
        assert subprocess.run(command, env=world.installation.environment).returncode == -9
        assert (world.a.found("旧词甲"), world.a.found("新词乙")) == ([], ["k"])
        assert "cut short" in world.cli("doctor").stdout
    world.cli("rebuild")
    assert (world.a.found("旧词甲"), world.a.found("新词乙"), len(generations(world))) == ([], ["k"], 1)


def test_two_rebuilds_at_once_lose_no_save_and_hide_no_memory(world, monkeypatch):
    monkeypatch.setattr(batches, "EVENTS_PER_BATCH", 3)
    for number in range(30):
        world.a.save(f"k{number}")
    with ThreadPoolExecutor(2) as pool:
        runs = [pool.submit(rebuild, world.service.database, world.service.views, world.owner.id) for _ in range(4)]
        revision = 1
        while revision < 5 or not all(run.done() for run in runs):
            revision = world.b.append("k0", "line")["memory"]["revision"]
            assert world.a.call("read", id=1)["memory"]["revision"] == revision
            assert world.a.call("search", query="text")["total"] == 30
    assert [run.result() for run in runs] == [None] * 4
    world.cli("rebuild", "--check")
    assert len(generations(world)) == 1


def test_a_check_lists_differences_without_text_and_changes_nothing(world):
    for key in ("a", "b", "c"):
        world.a.save(key, "secret")
    world.sql("UPDATE view_current SET body = 'forged secret' WHERE id = 1")
    world.sql("DELETE FROM view_search WHERE id = 2")
    world.sql("UPDATE claims SET held = FALSE WHERE memory = 3")
    for _ in range(2):
        current, search, claim = world.cli_json("rebuild", "--check", fails=True)["differences"]
        assert (current, search) == ("owner: view_current: id 1 differs in body", "owner: view_search: id 2 is missing")
        assert claim.endswith("differs in held")
    assert "memoledger rebuild" in world.cli("doctor", fails=True).stdout
    world.cli("rebuild")
    world.cli("rebuild", "--check")
    world.a.revoke()
    world.sql("UPDATE connections SET revoked_at = NULL")
    assert "id 1 differs in revoked_at" in world.cli("rebuild", "--check", fails=True).stdout


def test_a_changed_version_is_rebuilt_at_start_and_the_old_server_stops_writing(world):
    world.a.save("k")
    with World(world.folder, world.settings.database_url, cast=False) as newer:
        newer.restart(upgraded("current"))
        assert newer.service.current(world.owner.account).by_id(1).body == "text"
    assert code(world.a.save("j")) == code(world.a.call("read", id=1)) == "unavailable"
    world.restart()
    assert world.a.save("j")["memory"]["id"] == 2


def upgraded(name):
    return AllViews([replace(one, version="next") if one.name == name else one for one in PROJECTIONS])


def sources(world):
    """What the current and the history view say about who saved memory 1."""
    tables = ("view_current", "view_history")
    return [world.service.database.value(f"SELECT source_name FROM {table} WHERE id = 1") for table in tables]


def forge_sources(world):
    for table in ("view_current", "view_history"):
        world.sql(f"UPDATE {table} SET source_name = 'forged'")


def test_an_upgrade_rebuilds_only_the_views_that_changed_or_are_missing(world):
    world.a.save("k")
    forge_sources(world)
    before = world.owner.account.log.generation
    world.sql("DROP TABLE view_search")
    world.restart(upgraded("history"))
    assert (sources(world), world.a.found("text")) == (["forged", "A"], ["k"])
    assert generations(world) == {world.owner.account.log.generation} != {before}


def test_an_upgrade_keeps_no_view_of_an_account_whose_check_failed(embedded):
    embedded.a.save("k")
    forge_sources(embedded)
    embedded.cli("rebuild", "--check", fails=True)
    embedded.restart(upgraded("history"))
    assert sources(embedded) == ["A", "A"]


@pytest.mark.parametrize("name", ["current", "search"])
def test_an_upgrade_keeps_what_the_old_version_saves_and_erases_meanwhile(world, monkeypatch, name):
    monkeypatch.setattr(batches, "EVENTS_PER_BATCH", 5)
    for key in "abcdef":
        world.a.save(key)
    newer, database = upgraded(name), world.service.database

    def old_host_works(done, total):
        if done == 5:
            assert world.a.append("b", "more")["ok"]
            world.owner.memories.erase(1)

    rebuild(database, newer, world.owner.id, old_host_works, only_outdated=True)
    assert list(differences(database, newer, world.owner.id)) == []
    assert generations(world) == {world.owner.account.log.generation}


@pytest.mark.parametrize(("only_outdated", "expected"), [(False, ["A", "A"]), (True, ["forged", "A"])])
def test_an_upgrade_that_finishes_first_stands_in_only_for_another_upgrade(world, only_outdated, expected):
    world.a.save("k")
    forge_sources(world)
    upgrade = partial(rebuild, world.service.database, upgraded("history"), world.owner.id)
    upgrade(lambda done, total: upgrade(only_outdated=True), only_outdated=only_outdated)
    assert (sources(world), len(generations(world))) == (expected, 1)


@pytest.fixture
def small_batches(monkeypatch):
    monkeypatch.setattr(batches, "EVENTS_PER_BATCH", 4)
    monkeypatch.setattr(batches, "_CHARS_PER_BATCH", len(LONG))
    monkeypatch.setattr(online, "_WORTH_FORKING", 0)


@pytest.mark.usefixtures("small_batches")
def test_helper_processes_give_the_same_views_and_the_same_refusal(world):
    tell(world)
    before = world.owner.export()
    world.sql("DELETE FROM view_history")
    world.cli("rebuild")
    assert (world.owner.export(), world.cli_json("rebuild", "--check")["differences"]) == (before, [])
    world.unprotect_events()
    world.sql("UPDATE events SET actor_name = 'forger' WHERE seq = 20")
    assert "owner: Event 20 does not match its hash" in world.cli("rebuild", fails=True).stdout
    assert generations(world) == {world.owner.account.log.generation}


@pytest.mark.usefixtures("small_batches")
def test_long_memories_are_written_and_removed_a_few_at_a_time(world, monkeypatch):
    for _ in range(5):
        world.owner.create(body=LONG)
    made = batches.Batches(world.owner.log, world.service.views, 1)
    assert [len(batch.memories) for batch in made] == [0, 1, 1, 1, 1, 1]

    old, left, seconds = world.owner.account.log.generation, [], count(step=0.03)
    sql = "SELECT count(*) FROM view_current WHERE generation = ?"
    pause = SimpleNamespace(
        monotonic=lambda: next(seconds), sleep=lambda _: left.append(world.service.database.value(sql, [old]))
    )
    monkeypatch.setattr(generation_rows, "_ROWS_PER_DELETE", 2)
    monkeypatch.setattr(generation_rows, "time", pause)
    rebuild(world.service.database, world.service.views, world.owner.id)
    assert left[:3] == [3, 1, 0]
