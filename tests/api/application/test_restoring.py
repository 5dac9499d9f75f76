"""What still holds after a restore, and what everyone is told."""

import shutil
from datetime import UTC, datetime

import pytest
from cast import PASSWORD, Member, World, code
from oauth_client import ISSUER, OAuthClient
from visitor import Visitor, editor_form

from memoledger.ledger.commands import administer
from memoledger.ledger.commands.connect import rotate_connection
from memoledger.ledger.commands.set_password import reset_password
from memoledger.ledger.domain.event import COMMAND_LINE


def roll_back(world, path):
    told = world.cli_json("restore", "--replace", path)
    world.restart()
    return told


def lose_database(world):
    world.service.database.close()
    if world.settings.database_url:
        world.sql("DROP SCHEMA public CASCADE; CREATE SCHEMA public")
    for file in world.settings.data_dir.glob("memoledger.db*"):
        file.unlink()


@pytest.mark.parametrize("known_to", ["the replaced database", "the automatic backup"])
def test_what_was_withdrawn_after_the_backup_stays_withdrawn(tmp_path, database_url, known_to):
    with World(tmp_path, database_url, backup_dir=tmp_path / "backups") as world:
        owner, boss, proposer = world.owner, Member(world, "boss", "operator"), world.owner.connect("R", mode="review")
        for key in ("erased", "hidden", "kept"):
            world.a.save(key, f"紫色灯塔 {key}")
        proposer.save("unwanted")
        visitor = Visitor(world, owner)
        world.cli("backup", tmp_path / "old")

        world.clock.time = datetime.now(UTC)
        owner.memories.erase(1)
        owner.edit(2, agent_access=False)
        owner.reviews.reject([1])
        owner.reviews.erase([1])
        world.a.revoke()
        new_key = rotate_connection(owner.ledger, owner.id, owner.actor, world.c.id).key
        world.outsider.disable()
        administer.set_role(owner.ledger, boss.id, COMMAND_LINE, "member")
        reset_password(owner.ledger, owner.id, COMMAND_LINE, "a newer password")
        world.b.save("lost")
        Member(world, "newcomer")
        if known_to == "the automatic backup":
            world.cli("backup")
            lose_database(world)
        told = roll_back(world, tmp_path / "old")

        assert [code(agent.call("status")) for agent in (world.a, world.c, world.d)] == [
            *("connection_revoked", "invalid_key", "account_disabled")
        ]
        assert world.http.post("/api/v1/status", json={}, headers={"Authorization": f"Bearer {new_key}"}).json["ok"]
        assert (world.b.found("紫色灯塔"), owner.get(1), boss.account.role) == (["kept"], None, "member")
        assert not world.service.database.rows("SELECT 1 FROM data_keys WHERE aggregate IN ('memory/1', 'proposal/1')")
        assert not visitor.signed_in
        again = Visitor(world)
        assert again.sign_in("owner", PASSWORD).status_code == 400
        again.sign_in("owner", "a newer password")
        assert "restored from a backup of" in again.get("/").text
        assert "restored from a backup of" not in again.post("/account/seen-rollback", follow=True).text
        assert [key["name"] for key in told["working_keys"]] == ["B", "C", "R"]
        assert "owner: memory #1 is erased" in told["carried_over"]
        lost = "\n".join(told["not_carried_over"])
        assert ("newcomer: 1 × account.created" in lost, "1 × memory.created" in lost) == (True, True)
        assert world.cli_json("doctor")["ok"]
        for file in () if database_url else world.settings.data_dir.glob("memoledger.db*"):
            assert "紫色灯塔 erased".encode() not in file.read_bytes()


def test_withdrawals_are_matched_by_hash_since_numbers_are_used_again(world, tmp_path):
    world.cli("backup", tmp_path / "start")
    world.owner.memories.erase(world.owner.create().id)
    world.owner.connect("gone").revoke()
    roll_back(world, tmp_path / "start")
    memory, agent = world.owner.create(), world.owner.connect("innocent")
    assert (memory.id, agent.id) == (1, 4)
    world.cli("backup", tmp_path / "later")
    assert roll_back(world, tmp_path / "later")["carried_over"] == []
    assert agent.call("read", id=1)["ok"]


def test_an_older_copy_does_not_undo_a_later_password_or_enabling(embedded, tmp_path):
    owner = embedded.owner
    reset_password(owner.ledger, owner.id, COMMAND_LINE, "an old password")
    owner.disable()
    embedded.cli("backup")
    administer.set_disabled(owner.ledger, owner.id, COMMAND_LINE, False)
    reset_password(owner.ledger, owner.id, COMMAND_LINE, PASSWORD)
    shutil.copy(embedded.service.backup.folder.latest, tmp_path / "stale")
    embedded.cli("backup", tmp_path / "newer")
    shutil.copy(tmp_path / "stale", embedded.service.backup.folder.latest)
    assert roll_back(embedded, tmp_path / "newer")["carried_over"] == []
    assert Visitor(embedded).sign_in("owner").status_code == 302


def test_a_forged_row_of_the_replaced_database_grants_nothing(embedded, tmp_path):
    embedded.owner.set_password()
    embedded.cli("backup", tmp_path / "good")
    embedded.sql("UPDATE accounts SET role = 'operator', password_hash = 'forged'")
    embedded.sql("UPDATE connections SET key_hash = key_hash || 'x'")
    assert roll_back(embedded, tmp_path / "good")["carried_over"] == []
    assert (embedded.owner.account.role, embedded.a.call("status")["ok"]) == ("member", True)
    assert Visitor(embedded).sign_in("owner").status_code == 302


def test_an_oauth_client_goes_on_with_the_token_that_it_holds(tmp_path):
    with World(tmp_path, None, public_url=ISSUER) as world:
        client = OAuthClient(world, Visitor(world, world.owner))
        first = client.connect()
        world.cli("backup", tmp_path / "old")
        second, other = client.refresh(first).json, client.connect()
        world.cli("backup")
        client.post("/oauth/revoke", token=other["access_token"])
        assert world.service.backup.lag().is_behind
        roll_back(world, tmp_path / "old")
        assert (client.call(second).status_code, client.refresh(second).status_code) == (200, 200)


def test_a_revoked_access_token_stays_revoked(tmp_path):
    with World(tmp_path, None, public_url=ISSUER) as world:
        client = OAuthClient(world, Visitor(world, world.owner))
        tokens = client.connect()
        world.cli("backup", tmp_path / "old")
        client.post("/oauth/revoke", token=tokens["access_token"])
        roll_back(world, tmp_path / "old")
        assert client.call(tokens).status_code == 401


def test_a_revision_that_a_restore_lost_is_never_given_out_again(world, tmp_path):
    world.a.save("k", "one")
    world.cli("backup", tmp_path / "old")
    held = {"k": world.a.save("k", "two", 1), "new": world.a.save("new")}
    for _ in range(2):  # The second restore loses the revisions that the first one skipped to.
        roll_back(world, tmp_path / "old")
        theirs = {"k": world.b.save("k", "B's line", 1), "new": world.b.save("new", "B's line")}
        for key, reply in held.items():
            assert code(world.a.save(key, "overwritten", reply["memory"]["revision"])) == "revision_conflict"
        held = theirs
    revision = held["k"]["memory"]["revision"]
    assert world.b.save("k", "next", revision)["memory"]["revision"] == revision + 1

    reviewed = world.owner.connect("R", mode="review")
    reviewed.save("proposed")
    world.owner.reviews.approve([1])
    assert [memory["revision"] > 2_000 for memory in world.owner.export()] == [True] * 3
    world.clock.advance(days=1, minutes=5)
    assert world.a.save("later")["memory"]["revision"] == 1


def test_a_retry_of_a_skipping_save_is_recognised_after_an_erasure(embedded, tmp_path):
    embedded.a.save("k")
    embedded.cli("backup", tmp_path / "old")
    roll_back(embedded, tmp_path / "old")
    embedded.a.save("k", "two", 1, request_key="the-request")
    embedded.owner.memories.erase(1)
    assert embedded.a.save("k", "two", 1, request_key="the-request")["replayed"]


def test_a_members_draft_of_a_lost_version_is_merged_and_overwrites_nothing(embedded, tmp_path):
    embedded.a.save("k", "one\n")
    embedded.cli("backup", tmp_path / "old")
    lost = [embedded.owner.edit(1, body="one\nlost\n"), embedded.owner.create()]
    roll_back(embedded, tmp_path / "old")
    embedded.b.append("k", "B's line")
    embedded.b.save("other", "B's text")
    visitor = Visitor(embedded, embedded.owner)
    for memory, words in zip(lost, ("Merge your changes", "Save as new"), strict=True):
        form = editor_form(memory, body="my draft", updated_at=memory.updated_at)
        page = visitor.post(f"/memories/{memory.id}/edit", **form).text
        assert (words in page, "my draft" in page) == (True, True)
    assert [memory["body"] for memory in embedded.owner.export()] == ["one\nB's line", "B's text"]


def test_replace_keeps_the_present_database_whole_and_a_bad_backup_replaces_nothing(world, tmp_path):
    world.cli("backup", tmp_path / "old")
    world.a.save("k", "only in the present database")
    world.sql("UPDATE accounts SET role = 'operator'")
    assert "does not restore" in world.cli("backup", "--verify", tmp_path / "bad", fails=True).stderr
    assert "role" in world.cli("restore", "--replace", tmp_path / "bad.suspect", fails=True).stderr
    assert "no automatic backup" in world.cli("restore", "--replace", fails=True).stderr
    assert "--replace" in world.cli("restore", tmp_path / "old", fails=True).stderr
    assert world.a.call("read", id=1)["ok"]

    world.sql("CREATE TABLE invoices (number INTEGER)")
    aside = roll_back(world, tmp_path / "old")["set_aside"]
    if world.settings.database_url:
        assert world.service.database.rows("SELECT * FROM invoices") == []
    assert world.owner.export() == []
    if url := world.settings.database_url:
        world.installation.environment["MEMOLEDGER_DATABASE_URL"] = f"{url}?options=-csearch_path%3D{aside.split()[2]}"
    else:
        world.installation.environment["MEMOLEDGER_DATA_DIR"] = aside
    assert "only in the present database" in world.cli("export", "owner").stdout


@pytest.mark.parametrize("remains", [b"", b"not a database" * 500])
def test_doctor_leads_from_a_ruined_file_to_the_automatic_backup(embedded, remains):
    embedded.a.save("k")
    embedded.cli("backup")
    embedded.service.database.close()
    embedded.settings.sqlite_file.write_bytes(remains)
    assert "go back to the automatic backup of" in embedded.cli("doctor", fails=True).stdout
    told = embedded.cli("restore", "--replace")
    assert "could not be read to its end" in told.stdout
    assert [path.read_bytes() for path in embedded.settings.data_dir.glob("set-aside-*/memoledger.db")] == [remains]
    embedded.restart()
    assert embedded.a.call("read", id=1)["ok"]


def test_for_a_damaged_log_doctor_names_the_remedy_that_loses_least_and_it_works(embedded, tmp_path):
    embedded.a.save("k", "one")
    embedded.cli("backup")
    embedded.unprotect_events()
    embedded.sql("UPDATE events SET actor_name = 'B' WHERE seq = 5")
    assert "An automatic backup has every event" in embedded.cli("doctor", fails=True).stdout
    embedded.a.save("k", "two", 1)
    embedded.a.save("j", "new")
    assert "lacks 2 events, but every memory's present text can be saved" in embedded.cli("doctor", fails=True).stdout
    embedded.cli("export", "owner", "--output", tmp_path / "texts.json")
    embedded.cli("restore", "--replace")
    embedded.cli("import", "owner", tmp_path / "texts.json", "--keep-both")
    embedded.restart()
    assert [memory["body"] for memory in embedded.owner.export()] == ["one", "two", "new"]
    assert embedded.a.call("read", memory_key="j")["ok"]


def test_reading_a_database_that_was_set_aside_leaves_the_backup_alone(tmp_path):
    with World(tmp_path, None, backup_dir=tmp_path / "backups") as world:
        world.cli("backup", tmp_path / "old")
        aside = roll_back(world, tmp_path / "old")["set_aside"]
        world.owner.connect("new")
        world.cli("backup")
        before = world.service.backup.folder.latest.read_bytes()
        world.installation.environment["MEMOLEDGER_DATA_DIR"] = aside
        world.cli("export", "owner")
        assert world.service.backup.folder.latest.read_bytes() == before


def test_a_new_database_in_the_place_of_a_lost_one_is_not_called_healthy(embedded):
    embedded.cli("backup")
    lose_database(embedded)
    embedded.restart()
    told = embedded.cli("doctor", fails=True).stdout
    assert ("has events that the database lacks" in told, "backup has every event" in told) == (True, True)
    Member(embedded, "newcomer")
    embedded.cli("backup")
    assert "owner: 3 × connection.created" in embedded.cli("restore", "--replace").stdout
