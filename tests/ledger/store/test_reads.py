"""Writing, keeping and querying the record of reads."""

from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest
from cast import World
from read_entries import entries, given, prune
from rig.disks import fill, small_disk

from memoledger.ledger.clock import stamp
from memoledger.ledger.errors import Unavailable
from memoledger.ledger.store.reads import recorder as read_recorder
from memoledger.ledger.store.reads import retention as read_retention
from memoledger.ledger.store.reads.recorder import ReadRecorder, Shown
from memoledger.ledger.store.reads.table import last_read, receivers, recorded_since
from memoledger.ledger.store.tables.accounts import lock_account


def note(world, agent, memories, revision=1, recorder=None):
    shown = [Shown(memory, revision, False) for memory in memories]
    (recorder or world.service.reads).note(agent.member.id, agent.id, "read", shown)


def since(world, member=None):
    return recorded_since(world.service.database, (member or world.owner).id)


def start_of_a_day(world):
    world.clock.time = world.clock.time.replace(hour=0) + timedelta(days=1)


def test_workers_add_up_one_entry_a_day_in_whatever_order_they_write(world):
    start_of_a_day(world)
    workers = [ReadRecorder(world.service.database, world.clock, is_on=True) for _ in range(3)]
    first = stamp(world.clock.time + timedelta(microseconds=1))  # Each look at the clock moves it on by as much.
    for worker in workers * 2:
        note(world, world.a, range(1, 301), recorder=worker)
    after = stamp(world.clock.time)
    with ThreadPoolExecutor(3) as pool:
        list(pool.map(ReadRecorder.flush, reversed(workers)))
    world.clock.advance(days=1)
    note(world, world.a, [1])
    *first_day, next_day = entries(world)
    assert [one.memory for one in first_day] == list(range(1, 301))
    assert {(one.first_at, one.last_at, one.times) for one in first_day} == {(first, after, 6)}
    assert next_day.times == 1


def test_receivers_and_last_reads_are_by_account_and_revision(world):
    note(world, world.a, [1, 2], revision=1)
    note(world, world.b, [1], revision=2)
    note(world, world.a, [1], revision=3)
    note(world, world.d, [1, 7], revision=2)
    times = [one.last_at for one in entries(world)]
    database, account_id = world.service.database, world.owner.id
    assert last_read(database, account_id) == {1: times[3], 2: times[1]}
    found = receivers(database, account_id, 1, {1, 2})
    assert [(one.connection, one.last_at) for one in found] == [(world.b.id, times[2]), (world.a.id, times[0])]


def test_reading_and_writing_entries_do_not_wait_for_an_accounts_lock(world):
    world.owner.create()
    with ThreadPoolExecutor(1) as pool, world.service.database.transaction() as transaction:
        lock_account(transaction, world.owner.id)
        assert pool.submit(world.a.call, "read", id=1).result()["ok"]
        if world.settings.database_url:
            pool.submit(world.service.reads.flush).result()
    assert given(world) == {"A read #1 v1"}


def test_old_entries_go_and_turning_it_off_deletes_all(world):
    assert since(world) is None
    prune(world)
    began = since(world)
    note(world, world.a, range(1, 301))
    world.clock.advance(days=89)
    note(world, world.b, [1])
    world.service.reads.flush()
    prune(world)
    assert (len(entries(world)), since(world)) == (301, began)
    world.clock.advance(days=2)
    prune(world)
    assert (given(world), since(world)) == ({"B read #1 v1"}, stamp(world.clock.time - timedelta(days=90)))
    world.restart(read_log_days=0)
    prune(world)
    assert (given(world), since(world)) == (set(), None)
    world.restart(read_log_days=999_999_999)
    prune(world)
    assert since(world) == stamp(world.clock.time)


def test_a_busy_connection_loses_only_its_own_oldest_entries(world, monkeypatch):
    monkeypatch.setattr(read_retention, "READS_PER_CONNECTION", 2)
    prune(world)
    began = since(world)
    note(world, world.b, [1])
    for memory in range(1, 5):
        note(world, world.a, [memory])
    last_to_go = entries(world)[2].last_at
    prune(world)
    assert given(world) == {"B read #1 v1", "A read #3 v1", "A read #4 v1"}
    assert (since(world), since(world, world.outsider)) == (last_to_go, began)


def test_a_full_disk_fails_no_read_and_what_was_lost_moves_the_start_of_the_record(tmp_path, monkeypatch):
    monkeypatch.setattr(read_recorder, "UNWRITTEN_READS", 2)
    with small_disk(tmp_path / "disk", 16) as disk, World(disk, None) as world:
        prune(world)
        began = since(world)
        for _ in range(3):
            world.owner.create()
        ballast = fill(disk, 0)
        for memory in (1, 2, 3, 1):
            assert world.a.call("read", id=memory)["ok"]
            with pytest.raises(Unavailable):
                world.service.reads.flush()
        ballast.unlink()
        first, second = entries(world)
        assert [(first.memory, first.times), (second.memory, second.times)] == [(1, 2), (2, 1)]
        assert began < second.last_at < since(world) < first.last_at


def test_entries_outlive_erasing_and_rebuilding_and_are_in_a_backup(embedded, database_url, tmp_path):
    prune(embedded)
    embedded.owner.create()
    embedded.a.call("read", id=1)
    recorded = entries(embedded)
    embedded.cli("memory", "erase", "owner", 1, "--yes")
    embedded.cli("rebuild")
    embedded.cli("backup", tmp_path / "backup")
    with World(tmp_path / "restored", database_url, cast=False) as restored:
        prune(restored)
        restored.cli("restore", tmp_path / "backup")
        assert entries(restored, embedded.owner) == recorded != []
        assert since(restored, embedded.owner) == since(embedded)
