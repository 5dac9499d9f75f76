"""A rebuild on a disk that is nearly full leaves the views, and the room for saves, as they were."""

import shutil

import pytest
from cast import World
from rig.disks import fill, small_disk

from memoledger.ledger.errors import Unavailable
from memoledger.ledger.failures import unavailable
from memoledger.projections.rebuild import batches
from memoledger.projections.rebuild.online import rebuild


@pytest.fixture(autouse=True)
def small_batches(monkeypatch):
    monkeypatch.setattr(batches, "EVENTS_PER_BATCH", 5)


def add_memories(world):
    for number in range(20):
        world.owner.create(body=f"body{number}x " * 5000)
    world.service.database.release_room()


@pytest.fixture
def cramped(tmp_path):
    with small_disk(tmp_path / "disk", 16) as disk, World(disk, None) as world:
        add_memories(world)
        yield world


def assert_nothing_is_left_over(world, generation):
    database = world.service.database
    assert database.rows("SELECT DISTINCT generation FROM view_search") == [(generation,)]
    assert database.rows("SELECT * FROM generations") == []
    assert world.a.save("k")["ok"]
    world.cli("rebuild", "--check")


def test_room_is_checked_before_anything_is_written(cramped):
    generation, size = cramped.owner.account.log.generation, cramped.service.database.path.stat().st_size
    ballast = fill(cramped.folder, leaving=3_000_000)
    assert "MB of disk space" in cramped.cli("rebuild", "--account", "owner", fails=True).stderr
    assert cramped.service.database.path.stat().st_size == size
    assert_nothing_is_left_over(cramped, generation)
    ballast.unlink()
    cramped.cli("rebuild")


def test_a_rebuild_that_runs_out_of_room_half_way_cleans_up(cramped):
    generation, service = cramped.owner.account.log.generation, cramped.service

    def another_program_fills_the_disk(done, total):
        if done == 10:
            service.database.release_room()
            fill(cramped.folder, leaving=2_300_000)

    with pytest.raises(Unavailable):
        rebuild(service.database, service.views, cramped.owner.id, another_program_fills_the_disk)
    assert shutil.disk_usage(cramped.folder).free > 2_000_000
    assert_nothing_is_left_over(cramped, generation)


def test_a_rebuild_that_the_database_refuses_half_way_cleans_up(world):
    add_memories(world)
    generation = world.owner.account.log.generation

    def refuse(done, total):
        if done == 15:
            raise unavailable("could not extend file: No space left on device")

    with pytest.raises(Unavailable):
        rebuild(world.service.database, world.service.views, world.owner.id, refuse)
    assert_nothing_is_left_over(world, generation)
