"""Erased text leaves SQLite's files, while saves go on."""

import shutil
import sqlite3
from contextlib import closing, contextmanager
from itertools import count

import pytest
from cast import World
from rig.disks import fill, small_disk
from rig.processes import wait_until
from rig.server import Server
from visitor import Visitor

from memoledger.api.application.erasure import Traces, scrub
from memoledger.ledger.errors import Unavailable
from memoledger.ledger.store.engines.sqlite import rewrite
from memoledger.ledger.store.engines.sqlite import scrub as scrubbing


@pytest.fixture
def large(monkeypatch):
    """Treat every file as too large to vacuum."""
    monkeypatch.setattr(scrubbing, "QUICK_VACUUM_BYTES", 0)
    monkeypatch.setattr(scrubbing, "_PAUSE_SECONDS", 0)


def file_bytes(world):
    # Closing a file drops this process's locks on it, so the connections are closed first.
    world.service.database.close()
    return b"".join(path.read_bytes() for path in world.settings.data_dir.glob("memoledger.db*"))


def erase(world, number):
    """Returns what must leave the files."""
    data_key = world.service.database.value("SELECT data_key FROM data_keys WHERE aggregate = ?", [f"memory/{number}"])
    world.owner.memories.erase(number)
    return [data_key, f"body{number}x".encode(), f"body{number}x".encode("utf-16-le")]


def left(world, traces):
    """Read the files while another connection is open, since closing the last one would remove the WAL."""
    with closing(sqlite3.connect(world.service.database.path)) as other:
        other.execute("SELECT count(*) FROM accounts").fetchall()
        files = file_bytes(world)
    return [trace for trace in traces if trace in files]


def create(world, memories):
    for number in range(1, memories + 1):
        world.owner.create(body=f"body{number}x " * 20)


def schema(world):
    found = world.service.database.rows("SELECT type, tbl_name FROM sqlite_master")
    return sorted(found)


@contextmanager
def before_each_transaction(world, action):
    database, is_acting = world.service.database, []

    def transaction(*arguments, **options):
        if not is_acting:
            is_acting.append(True)
            action()
            is_acting.clear()
        return type(database).transaction(database, *arguments, **options)

    database.transaction = transaction
    try:
        yield
    finally:
        del database.transaction


@pytest.mark.parametrize("way", ["vacuum", "rewrite", "compact"])
def test_erased_text_and_keys_are_gone_from_sqlites_files(embedded, request, way):
    """Page splits leave a stale copy of a rare row inside a page. Deleting without overwriting always does."""
    create(embedded, 30)
    embedded.sql("PRAGMA secure_delete = OFF")
    traces = [trace for number in (5, 15, 25) for trace in erase(embedded, number)]
    embedded.sql("PRAGMA secure_delete = ON")
    embedded.service.database.release_room()
    assert {traces[0], b"body15x"} <= set(left(embedded, traces))
    if way == "compact":
        embedded.cli("compact")
    else:
        if way == "rewrite":
            request.getfixturevalue("large")
        assert embedded.cli_json("memory", "erase", "owner", 1, "--yes") == {
            "id": 1,
            "erased": True,
            "traces": "gone",
            "set_aside": [],
        }
    assert left(embedded, [b"body2x", *traces]) == [b"body2x"]
    assert not embedded.service.database.scrub_is_due()


def test_saves_and_erasures_between_any_two_steps_are_kept(embedded, large, monkeypatch):
    monkeypatch.setattr(rewrite, "_STEP_ROWS", 20)
    create(embedded, 40)
    before, traces, steps = schema(embedded), erase(embedded, 1), count()

    def work():
        step = next(steps)
        embedded.owner.edit(2 + step % 2 * 38, body=f"edit {step}")
        embedded.owner.create(body="new")
        if step % 3 == 0 and step < 100:
            traces.extend(erase(embedded, 3 + step // 3))

    with before_each_transaction(embedded, work):
        assert scrub(embedded.service, 0) is Traces.SOON
    assert scrub(embedded.service, 0) is Traces.GONE
    assert (left(embedded, traces), schema(embedded)) == ([], before)
    embedded.cli("doctor")


def test_a_scrub_that_is_cut_short_at_any_step_is_finished_by_the_next(embedded, large):
    create(embedded, 16)
    before = schema(embedded)
    for cut_at in range(1, 9):
        traces, steps = erase(embedded, cut_at), count(1)

        def die(steps=steps, cut_at=cut_at):
            if next(steps) == cut_at:
                raise KeyboardInterrupt  # Like a kill, it passes by the clean-up.

        with before_each_transaction(embedded, die), pytest.raises(KeyboardInterrupt):
            scrub(embedded.service, 0)
        embedded.owner.edit(16, body=f"edit {cut_at}")
        assert scrub(embedded.service, 0) is Traces.GONE
        assert (left(embedded, traces), schema(embedded)) == ([], before)
    embedded.cli("doctor")


def test_a_table_that_is_made_again_meanwhile_is_not_replaced_by_its_copy(embedded, large):
    create(embedded, 2)
    erase(embedded, 1)
    database, table = embedded.service.database, embedded.service.views.table_names[0]

    def replace_table():
        if database.value("SELECT 1 FROM sqlite_master WHERE type = 'trigger' AND tbl_name = ?", [table]):
            embedded.sql(f"DROP TABLE {table}")
            embedded.cli("rebuild")

    with before_each_transaction(embedded, replace_table), pytest.raises(Unavailable) as refusal:
        scrub(embedded.service, 0)
    assert "was replaced" in refusal.value.cause
    embedded.cli("doctor")


def test_the_page_leaves_a_large_file_to_the_server_which_scrubs_it_unasked(embedded, large):
    create(embedded, 2)
    page = Visitor(embedded, embedded.owner).post("/memories/1/erase", follow=True, version=1)
    assert "within minutes" in page.text
    assert "warning erasure" in embedded.cli("doctor").stdout
    database = embedded.service.database
    with Server(embedded.installation, "--workers", "1") as server:
        wait_until(lambda: not database.scrub_is_due(), "the scrub", server.process, server.log)
        assert left(embedded, [b"body1x", b"body2x"]) == [b"body2x"]


def test_a_long_reader_postpones_the_scrub_and_nothing_claims_otherwise(embedded):
    create(embedded, 2)
    with embedded.service.database.snapshot() as reader:
        reader.rows("SELECT * FROM accounts")
        page = Visitor(embedded, embedded.owner).post("/memories/1/erase", follow=True, version=1)
        assert "within minutes" in page.text
        assert embedded.a.save("k")["ok"]
    assert scrub(embedded.service, 0) is Traces.GONE
    assert left(embedded, [b"body1x"]) == []


@pytest.fixture
def cramped(tmp_path):
    with small_disk(tmp_path / "disk", 16) as disk, World(disk, None) as world:
        for number in range(1, 21):
            world.owner.create(body=f"body{number}x " * 5000)
        world.service.database.release_room()
        yield world


def test_without_room_erasing_works_and_its_clean_up_waits(cramped, large):
    ballast = fill(cramped.folder, leaving=2_300_000)
    erased = cramped.cli("memory", "erase", "owner", 1, "--yes", "--json")
    assert ('"soon"' in erased.stdout, "MB of disk space" in erased.stderr) == (True, True)
    assert "MB are free" in cramped.cli("compact", fails=True).stderr
    assert cramped.a.save("k")["ok"]
    ballast.unlink()
    assert scrub(cramped.service, 0) is Traces.GONE
    assert left(cramped, [b"body1x"]) == []


def test_a_scrub_that_runs_out_of_room_half_way_cleans_up(cramped, large):
    erase(cramped, 1)
    before, steps = schema(cramped), count()

    def another_program_fills_the_disk():
        if next(steps) == 1:
            cramped.service.database.release_room()
            fill(cramped.folder, leaving=2_300_000)

    with before_each_transaction(cramped, another_program_fills_the_disk), pytest.raises(Unavailable):
        scrub(cramped.service, 0)
    assert shutil.disk_usage(cramped.folder).free > 2_000_000
    assert (schema(cramped), cramped.a.save("k")["ok"]) == (before, True)
    cramped.cli("doctor")


def test_bulk_work_stops_before_it_takes_the_room_that_saves_need(cramped):
    database = cramped.service.database
    database.require_room(cramped.service.views.table_names, 1)
    with pytest.raises(Unavailable, match=r"needs \d+ MB of disk space, and \d+ MB are free"):
        database.require_room(cramped.service.views.table_names, 10)
    cramped.sql("CREATE TABLE bulk (data BLOB)")

    def grow_without_end():
        while True:
            with database.transaction(wait=60) as transaction:
                transaction.run("INSERT INTO bulk VALUES (zeroblob(300000))")

    with pytest.raises(Unavailable, match="disk space"):
        grow_without_end()
    database.release_room()
    assert cramped.service.database.path.with_name("memoledger.db-wal").stat().st_size == 0
    assert cramped.a.save("k")["ok"]
