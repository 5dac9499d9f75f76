import hashlib
from concurrent.futures import ThreadPoolExecutor

import pytest
from cast import World, code
from story import tell
from visitor import Visitor


@pytest.fixture(params=["to sqlite", "to postgresql"])
def elsewhere(request, tmp_path):
    url = request.getfixturevalue("cluster").new_database() if "postgresql" in request.param else None
    with World(tmp_path / "elsewhere", url, cast=False) as world:
        yield world


def test_a_backup_taken_while_saving_restores_heads_history_receipts_and_keys(world, elsewhere, tmp_path):
    tell(world)
    with ThreadPoolExecutor(1) as pool:
        backup = pool.submit(world.installation.run, "backup", tmp_path / "backup")
        while not backup.done():
            world.d.save(f"k{world.outsider.account.log.seq}")
    before = [world.owner.account.log.head_hash, world.owner.export(), world.cli_json("memory", "history", "owner", 1)]
    cursor = world.a.call("context")["cursor"]
    assert elsewhere.cli_json("restore", tmp_path / "backup")["accounts"] == 2
    world.owner.world = elsewhere
    assert [
        world.owner.account.log.head_hash,
        world.owner.export(),
        elsewhere.cli_json("memory", "history", "owner", 1),
    ] == before
    assert world.a.save("progress", "第一版", request_key="first-save", kind="progress")["replayed"]
    assert world.a.save("doomed")["memory"]["revision"] > 1_000
    assert [memory["memory_key"] for memory in world.a.call("context", since=cursor)["memories"]] == ["doomed"]
    assert code(world.c.call("status")) == "connection_revoked"
    assert Visitor(elsewhere).sign_in("owner").status_code == 302
    assert elsewhere.cli_json("doctor")["ok"]
    assert "in use" in elsewhere.cli("restore", tmp_path / "backup", fails=True).stderr


def test_a_damaged_backup_is_refused_and_leaves_nothing(embedded, elsewhere, tmp_path):
    embedded.a.save("k")
    embedded.cli("backup", tmp_path / "good")
    good = (tmp_path / "good").read_bytes()

    def with_new_checksum(lines):
        body = b"".join(lines)
        return body + b'{"sha256":"%b"}\n' % hashlib.sha256(body).hexdigest().encode()

    lines = good.splitlines(keepends=True)[:-1]
    damaged = {
        "not a memoledger backup": b"",
        "damaged or incomplete": good[:-100],
        "checksum": good.replace(b'"member"', b'"operator"', 1),
        "does not match its hash": with_new_checksum(
            line.replace(b'"actor_name":"A"', b'"actor_name":"B"') for line in lines
        ),
        "data key of memory/1 is missing": with_new_checksum(
            line for line in lines if b'"memory/1","data_key"' not in line
        ),
    }
    for cause, data in damaged.items():
        (tmp_path / "bad").write_bytes(data)
        assert cause in elsewhere.cli("restore", tmp_path / "bad", fails=True).stderr
        assert elsewhere.service.database.value("SELECT count(*) FROM events") == 0
    elsewhere.cli("restore", tmp_path / "good")
