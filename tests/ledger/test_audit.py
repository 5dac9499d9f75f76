import io
import json

import pytest
from cast import World
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey
from hypothesis import assume, given, settings
from hypothesis import strategies as st
from rig.server import Installation
from story import ERASED, tell

from memoledger.ledger.audit import checkpoints
from memoledger.ledger.audit.logfile import read_lines, write_lines
from memoledger.ledger.audit.verify import verify_records
from memoledger.ledger.domain.account_log import EMPTY_LOG
from memoledger.ledger.domain.event import EVENT_TYPES
from memoledger.ledger.domain.memory_events import Reverted
from memoledger.ledger.errors import Damaged
from memoledger.ledger.store.mapper import to_event


@pytest.fixture(scope="module")
def told(tmp_path_factory):
    with World(tmp_path_factory.mktemp("told"), None) as world:
        tell(world)
        world.lines = list(write_lines(world.owner.log.scan(), with_keys=True))
        world.checkpoint = checkpoints.sign_head(Ed25519PrivateKey.generate(), world.owner.account.log, "now")
        yield world


def first_bad(lines, checkpoint=None):
    with pytest.raises(Damaged) as damage:
        verify_records(read_lines(io.BytesIO(b"".join(lines))), checkpoint)
    return damage.value.values["seq"]


def test_a_log_with_every_type_of_event_verifies(told):
    assert {json.loads(line)["topic"] for line in told.lines} == set(EVENT_TYPES) - set(Reverted.topics())
    respelled = [json.dumps(json.loads(line)).encode() + b"\r\n" for line in told.lines]
    assert verify_records(read_lines(io.BytesIO(b"".join(respelled))), told.checkpoint).seq == len(told.lines)


@settings(max_examples=200)
@given(st.data())
def test_any_changed_byte_is_named(told, data):
    lines = list(told.lines)
    index = data.draw(st.integers(0, len(lines) - 1))
    changed = bytearray(lines[index])
    changed[data.draw(st.integers(0, len(changed) - 2))] ^= data.draw(st.integers(1, 255))
    lines[index] = bytes(changed)
    assert first_bad(lines) == index + 1


@settings(max_examples=150)
@given(st.data(), st.sampled_from([None, True, 1, 2, 1.0, "", "1", "x", {}, [], "\ud800"]))
def test_any_changed_or_added_field_is_named(told, data, value):
    index = data.draw(st.integers(0, len(told.lines) - 1))
    event = json.loads(told.lines[index])
    holder = data.draw(st.sampled_from([event, event["details"]]))
    holder[data.draw(st.sampled_from([*holder, "extra"]))] = value
    assume(json.dumps(event) != json.dumps(json.loads(told.lines[index])))
    assert first_bad([*told.lines[:index], json.dumps(event).encode() + b"\n", *told.lines[index + 1 :]]) == index + 1


@given(st.data())
def test_any_removed_added_or_swapped_event_is_named(told, data):
    lines = told.lines
    first, second = sorted(data.draw(st.sets(st.integers(0, len(lines) - 1), min_size=2, max_size=2)))
    swapped = list(lines)
    swapped[first], swapped[second] = lines[second], lines[first]
    assert first_bad(swapped) == first_bad(lines[:first] + lines[first + 1 :]) == first + 1
    assert first_bad([*lines[:second], lines[first], *lines[second:]]) == second + 1


@given(st.data())
def test_a_checkpoint_catches_a_cut_tail_and_a_recomputed_chain(told, data):
    index = data.draw(st.integers(1, len(told.lines) - 1))
    assert first_bad(told.lines[:index], told.checkpoint) == index + 1
    forged, previous = [], EMPTY_LOG.hash
    for stored in told.owner.log.scan():
        record = stored._replace(actor_name="someone else") if len(forged) == index else stored
        previous = record.hash_after(previous)
        forged.append(record._replace(hash=previous))
    assert verify_records(forged).seq == len(forged)
    assert first_bad(write_lines(forged, with_keys=False), told.checkpoint) == told.checkpoint.seq


def test_a_file_verifies_with_no_database_and_only_by_a_key_that_the_auditor_holds(embedded, tmp_path):
    log, signed, forged = (tmp_path / name for name in ("log.jsonl", "signed.json", "forged.json"))
    key = embedded.cli_json("log", "checkpoint", "owner", "--output", signed)["public_key"]
    embedded.a.save("after-the-checkpoint")
    embedded.cli("log", "export", "owner", "--output", log)
    forged.write_text(
        json.dumps(vars(checkpoints.sign_head(Ed25519PrivateKey.generate(), embedded.owner.account.log, "now")))
    )
    assert embedded.cli("log", "public-key").stdout.strip() == key
    auditor = Installation(tmp_path / "auditor")
    assert "5 events verified" in auditor.run(
        "log", "verify", "--file", log, "--checkpoint", signed, "--public-key", key
    )
    assert "proves nothing" in auditor.attempt("log", "verify", "--file", log, "--checkpoint", signed).stderr
    assert (
        "not signed with"
        in auditor.attempt("log", "verify", "--file", log, "--checkpoint", forged, "--public-key", key).stderr
    )
    assert list(auditor.folder.iterdir()) == []
    assert "another account" in embedded.cli("log", "verify", "outsider", "--checkpoint", signed, fails=True).stderr


def test_on_postgresql_only_checkpoints_need_a_signing_key(tmp_path, cluster):
    with World(tmp_path, cluster.new_database()) as world:
        world.cli("log", "verify")
        assert "MEMOLEDGER_SIGNING_KEY_FILE" in world.cli("log", "public-key", fails=True).stderr


@pytest.mark.parametrize(
    ("statement", "seq"),
    [
        ("UPDATE events SET actor_name = 'B' WHERE seq = 5", 5),
        ("UPDATE events SET details = details || ' ' WHERE seq = 6", 6),
        ("DELETE FROM events WHERE seq = 5", 5),
        ("DELETE FROM events WHERE seq = 6", 6),
        ("UPDATE events SET time = 'soon' WHERE seq = 5", 5),
        ("DELETE FROM data_keys WHERE aggregate = 'memory/1'", 5),
    ],
)
def test_tampering_with_the_database_is_named(world, statement, seq):
    world.a.save("k")
    world.a.save("k", revision=1)
    world.unprotect_events()
    world.sql(statement)
    outsider, owner = world.cli_json("log", "verify", fails=True)["logs"]
    assert (outsider["ok"], owner["first_bad_seq"]) == (True, seq)
    assert "present text can be saved: run `memoledger export" in world.cli("doctor", fails=True).stdout
    before = world.service.database.rows("SELECT * FROM view_history ORDER BY seq")
    for command in ("rebuild --check", "rebuild"):
        assert f"owner: Event {seq}" in world.cli(*command.split(), fails=True).stdout
    assert world.service.database.rows("SELECT * FROM view_history ORDER BY seq") == before
    assert world.service.database.rows("SELECT * FROM generations") == []


def test_exported_keys_open_nothing_later(embedded):
    embedded.a.save("k", "one")
    handed_out = [record.key for record in embedded.owner.log.scan() if record.key]
    embedded.a.save("k", "two", 1)
    for key in handed_out:
        with pytest.raises(Damaged):
            to_event(embedded.owner.last_record._replace(key=key))


def test_a_replay_gives_the_account_as_it_stood_from_the_database_or_a_file(world, tmp_path):
    stood = {}
    for change in (
        lambda: world.a.save("k", "one"),
        lambda: world.owner.edit(1, body="two"),
        lambda: world.owner.memories.archive(1),
    ):
        change()
        stood[world.owner.account.log.seq] = stood[world.owner.account.log.head_time] = world.owner.export()
    world.cli("log", "export", "owner", "--output", tmp_path / "open", "--with-content")
    world.cli("log", "export", "owner", "--output", tmp_path / "sealed")

    def replay(*arguments):
        return json.loads(world.cli("log", "replay", *arguments).stdout)["memories"]

    for until, memories in {**stood, 4: [], "2001-01-01": []}.items():
        assert replay("owner", "--until", until) == replay("--file", tmp_path / "open", "--until", until) == memories
    redacted = dict.fromkeys(("title", "body", "memory_key", "project_key")) | {"redacted": True}
    assert replay("--file", tmp_path / "sealed") == [world.owner.export()[0] | redacted]


def test_the_log_is_filtered_and_names_each_actor(world):
    tell(world)

    def shown(*filters):
        return [(event["topic"], event["actor_name"]) for event in world.cli_json("log", "show", "owner", *filters)]

    assert shown("--memory", 1, "--actor", "B") == [("memory.revised", "B")]
    assert shown("--type", "revoked") == [("connection.revoked", "owner"), ("connection.revoked", "cli")]
    assert shown("--since", world.owner.account.log.head_time, "--type", "account")[-1] == (
        "account.password_changed",
        "cli",
    )
    assert shown("--until", "2001-01-01") == []
    with_content = world.cli("log", "show", "owner", "--with-content").stdout
    assert ("第一版" in with_content, ERASED in with_content, "第一版" in world.cli("log", "show", "owner").stdout) == (
        True,
        False,
        False,
    )
