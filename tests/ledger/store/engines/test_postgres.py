"""What only PostgreSQL can get wrong: statistics, old snapshots, a frozen server and a pooler."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing

import psycopg
import pytest
from cast import World, code
from rig.postgres import pooled
from visitor import Visitor

from memoledger.ledger.errors import Misconfigured
from memoledger.ledger.store.engines import deadline
from memoledger.ledger.store.engines.postgres import Postgres, compact, connection

SECRET = "quartz-heron"


@pytest.fixture
def shared(tmp_path, cluster):
    """The usual cast, in a database whose owner is no superuser."""
    url = cluster.new_database()
    name = url.rpartition("/")[2]
    cluster.run(f"CREATE ROLE {name} LOGIN")
    cluster.run(f"ALTER DATABASE {name} OWNER TO {name}")
    with World(tmp_path, url.replace("postgres@", f"{name}@")) as world:
        world.superuser_url = url
        yield world
    cluster.run(f"DROP DATABASE {name} WITH (FORCE)")


def as_superuser(world):
    return psycopg.connect(world.superuser_url, autocommit=True)


def files_holding(world, cluster, *traces):
    cluster.run("CHECKPOINT")
    folder = cluster.file(world.service.database.value("SELECT pg_relation_filepath('events')")).parent
    found = [path.name for path in folder.iterdir() if any(trace in path.read_bytes() for trace in traces)]
    return [
        world.service.database.value("SELECT pg_filenode_relation(0, ?::text::oid)::text", [name]) for name in found
    ]


def sampled(world):
    return repr(world.service.database.rows("SELECT pg_stats::text FROM pg_stats WHERE schemaname = 'public'"))


def test_samples_of_erased_text_are_removed_and_never_taken_again(shared, cluster):
    for number in range(3):
        shared.a.save(f"k{number}", SECRET, title=SECRET)
    keys = [key for (key,) in shared.service.database.rows("SELECT data_key FROM data_keys WHERE aggregate ~ 'memory'")]
    with shared.service.database.transaction() as transaction:  # As an earlier release left it.
        transaction.run("ALTER TABLE data_keys ALTER data_key SET STATISTICS -1")
        transaction.run("ALTER TABLE view_current ALTER title SET STATISTICS -1")
        transaction.run("ANALYZE data_keys, view_current")
    assert (SECRET in sampled(shared), keys[0].hex() in sampled(shared)) == (True, True)

    erased = shared.cli_json("memory", "erase", "owner", 1, "--yes")
    shared.sql("ANALYZE")
    assert (erased["traces"], SECRET in sampled(shared), keys[0].hex() in sampled(shared)) == (
        "until_compact",
        False,
        False,
    )
    shared.owner.memories.erase(2)
    assert "compacts them" in Visitor(shared, shared.owner).post("/memories/3/erase", follow=True, version=1).text
    assert files_holding(shared, cluster, SECRET.encode())
    shared.cli("compact")
    assert files_holding(shared, cluster, SECRET.encode(), *keys) == []
    shared.cli("doctor")


def test_compact_names_what_keeps_erased_rows_alive(shared, cluster, monkeypatch):
    monkeypatch.setattr(compact, "PATIENCE_SECONDS", 0)
    shared.a.save("k", SECRET)
    with as_superuser(shared) as other:
        other.execute("BEGIN ISOLATION LEVEL REPEATABLE READ; SELECT 1")
        shared.owner.memories.erase(1)
        assert f"server process {other.info.backend_pid}" in shared.cli("compact", fails=True).stderr
        other.execute("SELECT txid_current(); PREPARE TRANSACTION 'forgotten'")
        try:
            assert "prepared transaction forgotten" in shared.cli("compact", fails=True).stderr
        finally:
            other.execute("ROLLBACK PREPARED 'forgotten'")
        other.execute("SELECT pg_create_logical_replication_slot('stalled', 'pgoutput', true)")
        try:
            assert "replication slot stalled" in shared.cli("compact", fails=True).stderr
        finally:
            other.execute("SELECT pg_drop_replication_slot('stalled')")
        monkeypatch.undo()
        other.execute(f"ALTER DATABASE {other.info.dbname} OWNER TO postgres; GRANT ALL ON SCHEMA public TO PUBLIC")
        assert "owns the database" in shared.cli("compact", fails=True).stderr
    assert files_holding(shared, cluster, SECRET.encode()) == []


def test_a_frozen_server_gives_503_and_the_saves_never_land(shared, cluster, monkeypatch):
    visitor, database = Visitor(shared, shared.owner), shared.service.database
    mcp = {"jsonrpc": "2.0", "id": 1, "method": "ping"}
    requests = [
        lambda: shared.http.get("/readyz").status_code,
        lambda: visitor.get("/").status_code,
        lambda: shared.a.post("/mcp", json=mcp).status_code,
        lambda: shared.b.save("k") and shared.b.status,
    ]
    with database.snapshot(), database.snapshot(), database.snapshot(), database.snapshot(), database.snapshot():
        pass  # Leaves an open connection for each of them.
    with ThreadPoolExecutor(5) as pool, cluster.frozen(), monkeypatch.context() as patch:
        patch.setattr(deadline, "SILENCE_SECONDS", 0.3)  # Only now: a busy server can be as slow as that.
        without_deadline = pool.submit(database.value, "SELECT 1")
        answers = [pool.submit(request) for request in requests]
        assert [answer.result(60) for answer in answers] == [503] * 4
        assert not without_deadline.done()
    assert (without_deadline.result(), shared.owner.export()) == (1, [])
    assert shared.a.save("k")["ok"]


def test_a_save_that_the_server_freezes_under_is_rolled_back(shared, cluster, monkeypatch):
    apply = shared.service.views.apply

    def apply_and_freeze(*given):
        apply(*given)
        stack.enter_context(cluster.frozen())
        patch.setattr(deadline, "SILENCE_SECONDS", 0.3)

    with ExitStack() as stack, monkeypatch.context() as patch:
        patch.setattr(shared.service.views, "apply", apply_and_freeze)
        assert code(shared.a.save("k")) == "unavailable"
    assert shared.a.save("k")["memory"]["id"] == 1


@pytest.mark.parametrize("role", ["owner", "superuser"])
def test_doctor_finds_an_index_that_has_lost_a_row_with_or_without_amcheck(shared, role):
    if role == "superuser":
        shared.installation.environment["MEMOLEDGER_DATABASE_URL"] = shared.superuser_url
    shared.a.save("first")
    assert ("by amcheck" in shared.cli("doctor").stdout) == (role == "superuser")
    with as_superuser(shared) as other:
        ready = "UPDATE pg_index SET indisready = %s WHERE indexrelid = 'events_by_request'::regclass"
        other.execute(ready, [False])
        shared.a.save("second")
        other.execute(ready, [True])
        assert "events_by_request" in shared.cli("doctor", fails=True).stdout
        assert "events_by_request" in shared.cli("backup", shared.folder / "backup", fails=True).stderr
        assert other.execute("SELECT 1 FROM pg_extension WHERE extname = 'amcheck'").fetchall() == []


def test_an_old_server_is_refused_at_start(shared, monkeypatch):
    monkeypatch.setattr(connection, "MINIMUM_VERSION", 99)
    with pytest.raises(Misconfigured, match="needs 99 or newer"):
        shared.restart()


def test_planner_settings_hold_behind_a_pooler_and_do_not_leak(cluster):
    sql = "SELECT current_setting(?)"
    with pooled(cluster) as url, closing(Postgres(url)) as database:
        with database.transaction() as transaction, database.snapshot() as snapshot:
            readers = (database, transaction, snapshot)
            assert [reader.value(sql, ["enable_bitmapscan"]) for reader in readers] == ["off"] * 3
        with psycopg.connect(url, autocommit=True) as other:
            assert {other.execute("SHOW enable_bitmapscan").fetchone() for _ in range(3)} == {("on",)}
