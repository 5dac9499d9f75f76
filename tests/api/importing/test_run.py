import io
import json
from functools import partial

import pytest
from cast import PROJECT
from visitor import Visitor, value_of

from memoledger.api.importing import run
from memoledger.api.importing.plan import Options
from memoledger.api.importing.sources import read_files
from memoledger.ledger.errors import Unavailable
from memoledger.ledger.store.unit_of_work import UnitOfWork
from memoledger.projections.current import origins

BODIES = [f"entry {number}" for number in range(10)]
FILE = json.dumps([{"memory": body} for body in BODIES]).encode()


@pytest.fixture(autouse=True)
def small_transactions(monkeypatch):
    monkeypatch.setattr(run, "ENTRIES_PER_TRANSACTION", 3)


def bring(world, progress=lambda done, total: None):
    reading = read_files([("file", FILE)])
    return run.run_import(
        world.service.ledger,
        world.owner.account,
        partial(origins, world.service.database, world.owner.account.id),
        reading,
        Options(PROJECT),
        progress,
    )


def bodies(world):
    return [memory["body"] for memory in world.owner.export()]


def test_other_saves_go_on_between_an_imports_transactions(world):
    bring(world, lambda done, total: world.a.save(f"k{done}", "saved meanwhile"))
    assert bodies(world)[2:5] == ["entry 2", "saved meanwhile", "entry 3"]
    assert bodies(world).count("saved meanwhile") == 4
    world.cli("rebuild", "--check")


def test_an_interrupted_import_is_finished_by_running_it_again(world):
    def interrupt(done, total):
        if done == 6:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        bring(world, interrupt)
    again = bring(world)
    assert (len(again.creations), len(again.skipped), bodies(world)) == (4, 6, BODIES)


def test_the_same_import_twice_at_once_doubles_nothing(world):
    others = []
    first = bring(world, lambda done, total: others or others.append(bring(world)))
    assert [(len(plan.creations), len(plan.skipped)) for plan in (first, *others)] == [(3, 7), (7, 3)]
    assert bodies(world) == BODIES


def test_an_import_that_fails_midway_says_how_far_it_came(embedded, monkeypatch):
    save = UnitOfWork.save

    def fail_at_the_fifth(work, memory):
        if memory.state.id == 5:
            raise Unavailable("The database is busy or cannot be reached. Try again in a moment.", cause="test")
        save(work, memory)

    me = Visitor(embedded, embedded.owner, headers={"Accept-Language": "zh"})
    carried = value_of("carried", me.post("/import", files=(io.BytesIO(FILE), "file.json")).text)
    monkeypatch.setattr(UnitOfWork, "save", fail_at_the_fifth)
    page = me.post("/import", carried=carried, confirm=1)
    assert (page.status_code, "3 条" in page.text, "busy" in page.text) == (503, True, False)
    assert bodies(embedded) == BODIES[:3]
