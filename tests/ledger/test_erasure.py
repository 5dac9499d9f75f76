import json

import pytest
from routes import page_addresses
from story import ERASED
from visitor import Visitor

from memoledger.projections.rebuild import batches
from memoledger.projections.rebuild.online import rebuild


def spellings(text):
    return [text.encode(), text.encode("utf-16-le")]


def stored_anywhere(world, text):
    with world.service.database.snapshot() as snapshot:
        values = [
            value
            for table in snapshot.table_names()
            for row in snapshot.rows(f"SELECT * FROM {table}")
            for value in row
        ]
    blobs = [value if isinstance(value, bytes) else str(value).encode() for value in values]
    return any(spelling in blob for blob in blobs for spelling in spellings(text))


def test_nothing_yields_erased_text_and_a_late_retry_does_not_bring_it_back(world, tmp_path):
    world.a.save("k", ERASED, title=ERASED, request_key="late-retry")
    world.b.append("k", ERASED)
    seq = world.owner.account.log.seq
    assert (world.a.found(ERASED), stored_anywhere(world, ERASED)) == (["k"], True)
    world.owner.memories.erase(1)

    assert world.a.save("k", ERASED, title=ERASED, request_key="late-retry")["memory"] == {"id": 1, "revision": 1}
    assert (world.a.found(ERASED), stored_anywhere(world, ERASED)) == ([], False)
    world.cli("log", "export", "owner", "--output", tmp_path / "log", "--with-content")
    commands = [
        "export owner",
        f"log replay owner --until {seq}",
        f"log replay --file {tmp_path / 'log'} --until {seq}",
    ]
    commands += ["log show owner --with-content", "log verify", "rebuild --check", "rebuild", "compact"]
    assert [command for command in commands if ERASED in world.cli(*command.split()).output] == []
    assert json.loads(world.cli("log", "replay", "owner").stdout)["memories"] == []
    me = Visitor(world, world.owner)
    assert [page for page in page_addresses(world) if "q=" not in page and ERASED in me.get(page).text] == []
    assert not stored_anywhere(world, ERASED)


@pytest.mark.parametrize("erased", [1, 6], ids=["already replayed", "read but not yet written"])
def test_a_rebuild_does_not_undo_an_erasure_made_meanwhile(world, monkeypatch, erased):
    for number in range(1, 7):
        world.owner.create(body=ERASED if number == erased else "other")
    monkeypatch.setattr(batches, "EVENTS_PER_BATCH", 5)
    views, calls = world.service.views, []
    rows = views.rows

    def erase_between_reading_and_writing(generation, entries):
        calls.append(generation)
        if len(calls) == 2:
            world.owner.memories.erase(erased)
        return rows(generation, entries)

    monkeypatch.setattr(views, "rows", erase_between_reading_and_writing)
    rebuild(world.service.database, views, world.owner.id)
    assert not stored_anywhere(world, ERASED)
    world.cli("rebuild", "--check")
