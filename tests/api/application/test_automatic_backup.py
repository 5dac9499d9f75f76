"""The automatic backup: when it is made, what replaces it, and what must reach it."""

import json
import shutil

import pytest
from cast import Member, World
from rig.disks import fill, small_disk
from visitor import Visitor

from memoledger.api.application.backups.automatic import INTERVAL
from memoledger.api.application.jobs import safekeeping
from memoledger.ledger.commands.connect import rotate_connection
from memoledger.ledger.failures import Blocked
from memoledger.ledger.settings import Settings


@pytest.fixture
def kept(tmp_path, database_url):
    """The usual cast with a backup, on each engine."""
    with World(tmp_path, database_url, backup_dir=tmp_path / "backups") as world:
        world.a.save("k", "one")
        world.service.backup.make()
        yield world


def names(world):
    return sorted(path.name.partition("-20")[0] for path in world.settings.backup_dir.glob("memoledger-*"))


def notes(world, subject, **options):
    return [note for note in world.cli_json("doctor", **options)["checks"] if note["subject"] == subject]


@pytest.mark.parametrize(
    ("variables", "folder"),
    [
        ({}, "/data/backups"),
        ({"BACKUP_DIR": "OFF"}, "None"),
        ({"DATABASE_URL": "postgresql://"}, "None"),
        ({"DATABASE_URL": "postgresql://", "BACKUP_DIR": "/disk"}, "/disk"),
    ],
)
def test_backups_are_on_for_sqlite_and_wherever_a_folder_is_set(variables, folder):
    environment = {f"MEMOLEDGER_{name}": value for name, value in {"DATA_DIR": "/data", **variables}.items()}
    assert str(Settings.from_environment(environment).backup_dir) == folder


def test_a_server_backs_up_at_its_start_then_hourly_while_there_are_changes_and_at_once_for_a_revocation(
    embedded, monkeypatch
):
    made = []
    monkeypatch.setattr(safekeeping, "_SETTLING_SECONDS", -1)
    monkeypatch.setattr(safekeeping, "_run", lambda _: made.append(embedded.service.backup.make()))
    job = safekeeping.backup_job(embedded.service, embedded.service.backup, [])

    def backs_up():
        made.clear()
        job.work()
        return bool(made)

    assert (backs_up(), backs_up()) == (True, False)
    embedded.a.save("k")
    assert not backs_up()
    embedded.clock.time += INTERVAL
    assert backs_up()
    embedded.clock.time += INTERVAL
    assert not backs_up()
    embedded.owner.connect("new")
    assert backs_up()
    embedded.a.revoke()
    assert (backs_up(), names(embedded)) == (True, ["memoledger-latest.jsonl"])
    folder = embedded.settings.backup_dir
    assert [path.stat().st_mode & 0o077 for path in (folder, *folder.iterdir())] == [0, 0, 0]


@pytest.mark.parametrize(
    "command",
    [
        "memory erase owner 1 --yes",
        "connection revoke owner 1",
        "connection rotate owner 1",
        "account disable owner",
        "account password owner --password-stdin",
    ],
)
def test_a_withdrawal_by_command_reaches_the_backup_with_no_server(kept, command):
    kept.cli("memory", "archive", "owner", 1)
    assert kept.service.backup.lag().is_behind
    kept.cli(*command.split(), stdin="a new password")
    assert not kept.service.backup.lag().is_behind
    assert (b'"memory/1","data_key"' in kept.service.backup.folder.latest.read_bytes()) == ("erase" not in command)


def test_an_erased_proposal_and_a_rotated_key_count_as_withdrawals(embedded):
    embedded.owner.connect("R", mode="review").save("k")
    embedded.owner.reviews.reject([1])
    for withdraw in (
        lambda: embedded.owner.reviews.erase([1]),
        lambda: rotate_connection(embedded.owner.ledger, embedded.owner.id, embedded.owner.actor, 1),
    ):
        embedded.service.backup.make()
        withdraw()
        assert embedded.service.backup.lag().lacks_withdrawal


def test_the_last_good_backup_is_set_aside_once_when_new_ones_do_not_verify(kept):
    good = kept.service.backup.folder.latest.read_bytes()
    kept.unprotect_events()
    kept.sql("UPDATE events SET actor_name = 'B' WHERE seq = 5")
    for key in ("a", "b"):
        kept.d.save(key)
        assert "Event 5 does not match" in kept.cli("backup", fails=True).stderr
    assert names(kept) == ["memoledger-set-aside", "memoledger-unverified.jsonl"]
    (aside,) = kept.settings.backup_dir.glob("*set-aside*")
    assert aside.read_bytes() == good
    assert "does not verify" in notes(kept, "backup", fails=True)[0]["finding"]
    page = Visitor(kept, Member(kept, "boss", "operator")).get("/operator").text
    assert ("Does not verify" in page, aside.name in page) == (True, True)

    restored = kept.cli("restore", "--replace")
    assert ("unverified.jsonl does not verify" in restored.stderr, aside.name in restored.stdout) == (True, True)
    assert "outsider: 2 × memory.created" in restored.stdout


def test_a_backup_that_the_new_one_does_not_extend_is_kept_and_named_by_every_erasure(kept, tmp_path):
    shutil.copy(kept.service.backup.folder.latest, tmp_path / "older")
    kept.a.save("k", "two", 1)
    kept.a.save("j")
    kept.cli("backup")
    database = kept.cli_json("restore", "--replace", tmp_path / "older")["set_aside"]
    kept.restart()
    assert names(kept) == ["memoledger-latest.jsonl", "memoledger-set-aside"]
    (backup,) = kept.settings.backup_dir.glob("*set-aside*")
    assert [note["finding"].partition(" was set aside")[0] for note in notes(kept, "set aside")] == [
        str(backup),
        database,
    ]
    erased = kept.cli("memory", "erase", "owner", 1, "--yes", "--json")
    assert json.loads(erased.stdout)["set_aside"] == [str(backup), database]
    assert (str(backup) in erased.stderr, database in erased.stderr) == (True, True)
    memory = kept.owner.create()
    page = Visitor(kept, kept.owner).post(f"/memories/{memory.id}/erase", follow=True, version=1).text
    assert (backup.name in page, str(tmp_path) in page) == (True, False)


def test_a_backup_that_stays_behind_in_the_default_folder_is_named(embedded, tmp_path):
    embedded.cli("backup")
    for folder in (tmp_path / "elsewhere", "off"):
        embedded.installation.environment["MEMOLEDGER_BACKUP_DIR"] = str(folder)
        assert "backups/memoledger-latest.jsonl was set aside" in notes(embedded, "set aside")[0]["finding"]
    assert "Automatic backups are off" in embedded.cli("backup", fails=True).stderr


def test_the_backup_from_before_an_upgrade_is_made_once_and_kept_for_14_days_or_until_an_erasure(embedded):
    backup = embedded.service.backup
    embedded.a.save("k")
    for end in (lambda: embedded.clock.advance(days=2), lambda: embedded.cli("memory", "erase", "owner", 1, "--yes")):
        backup.make_before_upgrade()
        backup.make_before_upgrade()
        embedded.owner.connect("revoked").revoke()
        backup.make()
        embedded.clock.advance(days=13)
        backup.delete_expired()
        assert names(embedded) == ["memoledger-before-upgrade", "memoledger-latest.jsonl"]
        end()
        backup.delete_expired()
        assert names(embedded) == ["memoledger-latest.jsonl"]


def test_an_erasure_reaches_the_backup_from_before_an_upgrade_even_if_the_latest_is_unreadable(embedded):
    embedded.a.save("k")
    embedded.service.backup.make_before_upgrade()
    embedded.service.backup.folder.latest.write_text("ruined")
    (named,) = embedded.cli_json("memory", "erase", "owner", 1, "--yes")["set_aside"]
    assert (names(embedded), "set-aside" in named) == (["memoledger-latest.jsonl", "memoledger-set-aside"], True)


def test_doctor_and_the_operator_see_the_age_and_a_shared_disk(embedded):
    boss = Visitor(embedded, Member(embedded, "boss", "operator"))
    assert ("None yet" in boss.get("/operator").text, notes(embedded, "backup")[0]["state"]) == (True, "warning")
    embedded.service.backup.make()
    fresh, disk = notes(embedded, "backup")
    assert ("ago" in fresh["finding"], "up to date" in fresh["finding"], "another disk" in disk["mend"]) == (True,) * 3
    embedded.a.save("k")
    embedded.clock.advance(hours=3)
    page = boss.get("/operator").text
    assert all(words in page for words in ("made 3 hours ago", "A new one is due", "another disk"))
    latest = embedded.service.backup.folder.latest
    latest.write_bytes(latest.read_bytes()[:-200])
    assert "is damaged" in notes(embedded, "backup")[0]["finding"]


def test_a_backup_leaves_the_space_that_saves_need(tmp_path):
    with small_disk(tmp_path / "disk", 16) as disk, World(disk, None) as world:
        world.service.backup.make()
        old = world.service.backup.folder.latest.read_bytes()
        for number in range(20):
            world.a.save(f"k{number}", "很长的内容" * 3_000)
        fill(disk, leaving=2_600_000)
        with pytest.raises(Blocked, match="disk space"):
            world.service.backup.make()
        assert shutil.disk_usage(disk).free >= 2_500_000
        assert "still holds what has been erased or revoked" in world.cli("connection", "revoke", "owner", 2).stderr
        assert (world.a.save("more")["ok"], world.service.backup.folder.latest.read_bytes()) == (True, old)


def test_a_folder_that_cannot_be_used_is_named_and_stops_no_save(tmp_path):
    (tmp_path / "file").touch()
    with World(tmp_path, None, backup_dir=tmp_path / "file/backups") as world:
        assert "Cannot use the backup folder" in world.cli("backup", fails=True).stderr
        world.cli("connection", "revoke", "owner", 2)
        assert (world.a.save("k")["ok"], notes(world, "backup")[0]["state"]) == (True, "warning")
