import pytest
from checks.faults.run import run
from rig.engines import ENGINES


@pytest.mark.parametrize("engine", ENGINES)
def test_every_promise_holds_while_workers_and_the_database_are_killed(engine):
    outcome = run(engine, saves=400, kills=6, seed=1)
    assert outcome.violations == []
    assert outcome.counts["acknowledged saves"] >= 400
    assert min(outcome.counts["mended saves"], outcome.counts["reads of long memories"]) > 0
    assert all(outcome.counts[f"accepted calls to {mode}"] for mode in ("edit", "retire", "supersede", "unpin"))
    assert (outcome.counts["workers killed"], outcome.counts["PostgreSQL crashes"]) == (6, engine == "postgresql")
    assert outcome.counts["files swapped"] == (engine == "sqlite")
    assert outcome.counts["revisions rolled back"] > 0
