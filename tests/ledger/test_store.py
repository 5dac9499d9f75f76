import stat
from concurrent.futures import ThreadPoolExecutor

import pytest

from memoledger.api.application.service import open_service
from memoledger.ledger.domain import memory_events
from memoledger.ledger.domain.account_log import EMPTY_LOG
from memoledger.ledger.errors import Damaged, Misconfigured
from memoledger.ledger.failures import StatementFailed
from memoledger.ledger.settings import Settings
from memoledger.ledger.store.engines import migrations
from memoledger.ledger.store.mapper import to_event


def test_the_log_is_a_gapless_chain_whose_time_never_goes_back(world):
    world.a.save("k")
    world.clock.advance(hours=-1)
    world.a.save("k", revision=1)
    records = list(world.owner.log.scan())
    assert [record.seq for record in records] == list(range(1, 7))
    assert [record.time for record in records] == sorted(record.time for record in records)
    for previous, record in zip([EMPTY_LOG.hash, *(record.hash for record in records)], records, strict=False):
        assert record.hash_after(previous) == record.hash
    assert world.owner.account.log.head_hash == records[-1].hash


def test_the_truth_holds_no_text_and_no_key_in_the_clear(world):
    world.a.save("secret-key-name", "secret body", title="secret title", request_key="secret-request")
    tables = ("events", "claims", "accounts", "data_keys")
    stored = repr([world.service.database.rows(f"SELECT * FROM {table}") for table in tables])
    assert not [word for word in ("secret", "weekly-report") if word in stored]
    assert world.a.key not in repr(world.service.database.rows("SELECT * FROM connections"))


def test_an_event_opens_only_in_its_own_place(embedded):
    embedded.a.save("k")
    stored = embedded.owner.last_record
    for change in ({"account": embedded.outsider.id}, {"version": 2}, {"topic": "memory.revised"}):
        with pytest.raises(Damaged):
            to_event(stored._replace(**change))


def test_older_events_are_upcast_and_newer_ones_refused(embedded, monkeypatch):
    embedded.a.save("k")
    stored = embedded.owner.last_record
    with pytest.raises(Misconfigured, match="newer"):
        to_event(stored._replace(class_version=2))
    monkeypatch.setattr(memory_events.Created, "class_version", 2)
    monkeypatch.setattr(memory_events.Created, "upcast_v1_v2", lambda fields: fields.update(kind="fact"), raising=False)
    assert to_event(stored).kind == "fact"


@pytest.mark.parametrize("statement", ["UPDATE events SET topic = 'x'", "DELETE FROM events"])
def test_the_database_refuses_to_rewrite_events(world, statement):
    with pytest.raises(StatementFailed, match="append-only"):
        world.sql(statement)


def test_damaged_views_cannot_corrupt_the_log(world):
    world.a.save("k", "one")
    world.sql("DELETE FROM view_current")
    assert world.b.save("k")["error"]["current"]["body"] == "one"
    assert world.b.append("k", "two")["memory"]["revision"] == 2


def test_many_first_starts_at_once_migrate_once(installation):
    settings = Settings.from_environment(installation.environment)
    with ThreadPoolExecutor(6) as pool:
        services = list(pool.map(open_service, [settings] * 6))
    assert services[0].database.value("SELECT count(*) FROM installation") == 1
    for service in services:
        service.database.close()


def test_an_interrupted_migration_completes_and_older_code_then_refuses(world, monkeypatch):
    def step(transaction, engine):
        transaction.define("CREATE TABLE later (id INTEGER)")
        if not attempts:
            attempts.append(1)
            raise KeyboardInterrupt

    attempts = []
    with monkeypatch.context() as newer:
        newer.setattr(migrations, "MIGRATIONS", [*migrations.MIGRATIONS, step])
        with pytest.raises(KeyboardInterrupt):
            world.restart()
        world.restart()
    assert "Upgrade memoledger" in world.cli("account", "create", "late", fails=True).stderr
    assert world.service.database.value("SELECT count(*) FROM accounts") == 2


def test_data_files_are_private_to_their_owner(embedded):
    folder = embedded.settings.data_dir
    assert {stat.S_IMODE(path.stat().st_mode) for path in folder.iterdir()} == {0o600}
    assert stat.S_IMODE(folder.stat().st_mode) == 0o700
