import json
import threading
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import pytest
from cast import code, request_key
from rig.server import Server

from memoledger.ledger.commands import save as saving
from memoledger.ledger.errors import ConnectionRevoked
from memoledger.ledger.identity.keys import recognise


def test_twenty_racing_saves_on_two_servers_make_one_revision(world):
    world.a.save("race")
    start = threading.Barrier(20)
    with Server(world.installation, "--workers", "1") as one, Server(world.installation, "--workers", "1") as two:

        def save(number):
            with (one, two)[number % 2].client(world.a.key) as client:
                start.wait()
                return client.call(
                    "save", memory_key="race", request_key=request_key(), body=f"{number}", expected_revision=1
                )

        with ThreadPoolExecutor(20) as pool:
            replies = list(pool.map(save, range(20)))
    assert Counter(map(code, replies)) == {None: 1, "revision_conflict": 19}
    memory = world.a.call("read", id=1)["memory"]
    assert (memory["revision"], replies[int(memory["body"])]["ok"]) == (2, True)


def test_retry_returns_first_receipt_after_a_later_revision(world):
    first = world.a.save("k", "one", request_key="lost-reply")
    world.b.save("k", "two", 1)
    world.restart()
    seq = world.owner.account.log.seq
    assert world.a.save("k", "one", "0", request_key="lost-reply", wait_for_previous=True) == first | {"replayed": True}
    assert code(world.a.save("k", "other", request_key="lost-reply")) == "request_key_reused"
    assert world.owner.account.log.seq == seq
    assert not world.d.save("k", request_key="lost-reply")["replayed"]
    assert not world.b.save("j", request_key="lost-reply")["replayed"]
    world.a.revoke()
    assert (code(world.a.save("k", "one", request_key="lost-reply")), world.a.status) == ("connection_revoked", 401)


@pytest.mark.parametrize("fate", ["archive", "erase", {"agent_access": False}, {"memory_key": "moved"}], ids=str)
def test_a_retry_tells_only_id_and_revision_once_the_memory_is_out_of_sight(world, fate):
    world.a.save("k", request_key="lost-reply")
    world.owner.edit(1, **fate) if isinstance(fate, dict) else getattr(world.owner.memories, fate)(1)
    before = world.owner.export()
    retry = world.a.save("k", request_key="lost-reply")
    assert (retry["memory"], retry["replayed"]) == ({"id": 1, "revision": 1}, True)
    assert world.owner.export() == before


def test_after_an_erasure_another_save_is_not_taken_for_the_retry(world):
    world.a.save("k", request_key="used-once")
    world.owner.memories.erase(1)
    assert code(world.a.save("other", request_key="used-once")) == "request_key_reused"
    assert code(world.a.save("k", revision=1, request_key="used-once")) == "request_key_reused"


def test_a_refused_call_does_not_use_up_its_request_key(embedded):
    assert code(embedded.a.save("k", revision=3, request_key="second-try")) == "not_found"
    assert embedded.a.save("k", request_key="second-try")["created"]


def test_a_revocation_after_the_key_was_recognised_still_stops_the_save(world):
    agent = recognise(world.service.database, world.a.key)
    world.a.revoke()
    with pytest.raises(ConnectionRevoked):
        saving.save(world.service.ledger, agent, saving.Save("project", "k", "12345678", "replace", "b", 0, "t"))


def test_fields_that_a_save_does_not_mention_stay(embedded):
    embedded.owner.create("k", title="From the web", kind="decision")
    memory = embedded.a.save("k", "new", 1, title=None, kind="")["memory"]
    assert (memory["title"], memory["kind"], memory["revision"]) == ("From the web", "decision", 2)
    assert embedded.a.save("k", "new", 2, title=None)["memory"]["revision"] == 3


def test_near_duplicates_are_both_stored_exactly(world):
    bodies = ["\n 进度：完成 50%\r\n", "\n 进度：完成 51%\r\n"]
    for number, body in enumerate(bodies):
        world.a.save(f"k{number}", body)
    assert [memory["body"] for memory in world.owner.export()] == bodies


@pytest.mark.parametrize("revision", [0, 1, 2, 5])
def test_the_key_of_a_hidden_memory_is_unavailable_without_text(embedded, revision):
    embedded.owner.create("hidden", "紫色灯塔", agent_access=False)
    embedded.owner.memories.archive(embedded.owner.create("archived", "紫色灯塔").id)
    for key in ("hidden", "archived"):
        for reply in (embedded.a.save(key, revision=revision), embedded.a.append(key, "line")):
            assert (code(reply), set(reply["error"])) == ("key_unavailable", {"code", "message"})


def test_a_conflict_carries_the_current_memory_and_a_short_body(embedded):
    embedded.a.save("short", "x" * 4000)
    embedded.a.save("long", "x" * 4001)
    assert len(embedded.b.save("short")["error"]["current"]["body"]) == 4000
    current = embedded.b.save("long")["error"]["current"]
    assert (current["revision"], "body" in current) == (1, False)


def test_appending_needs_no_revision_and_stops_at_the_limit(embedded):
    assert code(embedded.a.append("log", "line")) == "not_found"
    embedded.a.save("log", "one")
    embedded.b.append("log", "two\n")
    embedded.a.append("log", "three")
    assert code(embedded.a.append("log", "four", expected_revision=1)) == "revision_conflict"
    assert "50000" in embedded.a.append("log", "x" * 49_990)["error"]["message"]
    assert embedded.a.call("read", memory_key="log")["memory"]["body"] == "one\ntwo\nthree"


def test_the_request_limit_is_exact(embedded):
    body = "汉" * 50_000
    text = {"memory_key": "big", "request_key": "12345678", "title": "t", "body": body, "expected_revision": 0}
    encoded = json.dumps(text, ensure_ascii=False).encode()
    with Server(embedded.installation, "--workers", "1") as server, server.client(embedded.a.key) as client:

        def send(size, chunked):
            padded = encoded.ljust(size)
            return client.request("POST", "/api/v1/save", iter([padded[:99], padded[99:]]) if chunked else padded)

        for chunked in (False, True):
            status, reply = send(160_001, chunked)
            assert (status, b"160000" in reply) == (413, True)
            assert send(160_000, chunked)[0] == 200
        assert client.call("read", id=1)["memory"]["body"] == body


@pytest.mark.parametrize(
    ("name", "value"),
    [
        *[("expected_revision", value) for value in (True, 1.5, -1, None, "", "1.0", "٣", [0], 10**40)],
        *[("body", value) for value in ("甲\0乙", "\ud800", " \n", "", None, 7, "x" * 50_001)],
        *[("title", value) for value in (None, " ", "x" * 201)],
        *[("memory_key", value) for value in ("a b", "键", "k\n", "x" * 65)],
        *[("request_key", value) for value in ("short", "请求" * 4, "12345678\n")],
        *[("scope", "private"), ("kind", "Note"), ("mode", "merge"), ("user_id", 1), ("project_key", "other")],
    ],
    ids=lambda value: ascii(value)[:20],
)
def test_a_bad_argument_is_refused_by_name(embedded, name, value):
    good = {"memory_key": "k", "request_key": "12345678", "title": "t", "body": "b", "expected_revision": 0}
    error = embedded.a.call("save", **good | {name: value})["error"]
    assert (error["code"], list(error["fields"])) == ("invalid_request", [name])
    assert name in error["message"]
    assert embedded.owner.export() == []


def test_nul_is_a_field_error_on_both_engines(world):
    assert list(world.a.save("k", "甲\0乙")["error"]["fields"]) == ["body"]
    assert list(world.a.call("search", query="甲\0")["error"]["fields"]) == ["query"]


def test_secrets_are_refused_and_never_echoed(embedded):
    tokens = [embedded.b.key, "-----BEGIN RSA " + "PRIVATE KEY-----", "ghp_" + "a1" * 18, "AKIA" + "Q7" * 8]
    for token in [*tokens, "sk-ant-api03-" + "x9" * 20]:
        assert code(embedded.a.save("k", rf"one\n{token}")) == "secret_detected"
        reply = embedded.a.save("k", f"密钥是{token}。")
        assert (code(reply), embedded.a.status) == ("secret_detected", 422)
        assert token not in json.dumps(reply)
    assert embedded.a.save("k", f"Keys start with mlk_. Use sk-learn, task-{'a1' * 20}.")["ok"]


def test_a_save_waits_for_the_write_lock_while_reads_go_on(world):
    world.a.save("k")
    with ThreadPoolExecutor(1) as pool:
        with world.service.ledger.unit_of_work(world.owner.id, world.owner.actor):
            waiting = pool.submit(world.a.save, "k", "new", 1)
            assert world.b.call("read", id=1)["memory"]["revision"] == 1
            assert world.b.found("text") == ["k"]
            with pytest.raises(TimeoutError):
                waiting.result(timeout=0.5)
        assert waiting.result()["memory"]["revision"] == 2


def test_a_save_that_cannot_get_the_lock_is_a_503_and_can_be_retried(world):
    with ThreadPoolExecutor(1) as pool, world.service.ledger.unit_of_work(world.owner.id, world.owner.actor):
        refused = pool.submit(world.a.save, "k", request_key="try-again").result()
    assert (code(refused), world.a.status, world.owner.export()) == ("unavailable", 503, [])
    assert world.a.save("k", request_key="try-again")["replayed"] is False
