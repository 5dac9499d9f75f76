"""A form that reaches the server twice has one effect, and both answers are true."""

import io
import re
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from cast import PASSWORD, PROJECT, Member, World
from checks.translations import ROOT
from page_forms import form_of, notices, open_form, result_link
from visitor import Visitor, text_of

from memoledger.ledger.commands.submit import Submission
from memoledger.ledger.errors import Unavailable
from memoledger.ledger.failures import unavailable
from memoledger.ledger.identity import links
from memoledger.web import repeats
from memoledger.web.app import create_app

REPEAT = "had already been sent"
NEW_PASSWORD = {"password": "a new password", "again": "a new password"}


def cookie_of(visitor):
    return visitor.http.get_cookie("memoledger").value


def send(app, cookie, path, fields):
    client = app.test_client()
    client.set_cookie("memoledger", cookie)
    return client.post(path, data=fields, follow_redirects=True)


def events(world):
    return world.service.database.value("SELECT count(*) FROM events")


@pytest.fixture
def send_twice(monkeypatch):
    """Send a form to two apps at once. Neither starts on its page until both have found that it is no repeat."""

    def both(apps, visitor, path, fields):
        together, begin = threading.Barrier(2, timeout=30), repeats.begin
        with monkeypatch.context() as patch, ThreadPoolExecutor(2) as pool:
            patch.setattr(repeats, "begin", lambda submission: (together.wait(), begin(submission)))
            answers = pool.map(lambda app: send(app, cookie_of(visitor), path, fields), apps)
            return sorted(answers, key=lambda answer: REPEAT in answer.text)

    return both


def test_each_form_has_one_effect_at_once_and_later(world, send_twice):
    boss = Member(world, "boss", "operator")
    boss.connect("agent").save("k", "by the agent")
    visitor, apps = Visitor(world, boss), [world.app, create_app(world.service)]
    text = {"title": "t", "body": "紫色灯塔", "scope": "global"}
    account = f"/operator/accounts/{world.owner.id}"
    secrets = ["紫色灯塔", "a new password", "agent"]

    def check(form, said, leads_to):
        before = events(world)
        first, second = send_twice(apps, visitor, *form)
        later = send(world.app, cookie_of(visitor), *form)
        assert (first.status_code, said in notices(first), REPEAT in first.text) == (200, True, False), said
        for repeat in (second, later):
            assert (repeat.status_code, "Already done" in repeat.text, result_link(repeat)) == (200, True, leads_to)
            assert notices(repeat) == "This form had already been sent, so nothing was done a second time."
            assert not re.search(r'id="(error|key|link)"', repeat.text)
        assert events(world) == before + 1, said
        return first.text

    check(open_form(visitor, "/connections/1/undo", "Undo these changes"), "1 archived", "/connections/1/undo")
    check(open_form(visitor, "/memories/1", "Unarchive"), "back in the library", "/memories/1")
    check(open_form(visitor, "/memories/new", "Save memory", **text), "#2, v1", "/memories/2")
    check(open_form(visitor, "/memories/2/edit", "Save memory", **text | {"title": "other"}), "#2, v2", "/memories/2")
    check(open_form(visitor, "/memories/2/history", "Restore v1"), "Restored as v3", "/memories/2")
    check(open_form(visitor, "/memories/2", "Archive memory"), "Archived.", "/memories/2")
    check(open_form(visitor, "/memories/2/erase", "Erase for good"), "#2 is erased", "/")
    check(open_form(visitor, "/connections", "Revoke"), "agent is revoked", "/connections")
    path, upload = open_form(visitor, "/import", "Preview")
    for _ in range(2):  # A preview has no effect, so it is simply made again.
        preview = visitor.http.post(path, data=upload | {"files": (io.BytesIO(b"# One\ntext"), "one.md")}).text
    check((path, form_of(preview, "Confirm import")[1]), "1 created", "/")
    connection = open_form(visitor, "/connections", "Create connection", name="new", project_key=PROJECT)
    secrets.append(text_of("key", check(connection, "Copy it now", "/connections")))
    invitation = open_form(visitor, "/operator", "Create invitation link", name="guest")
    link = text_of("link", check(invitation, "send it privately", "/operator"))
    assert Visitor(world).get(link).status_code == 200
    check(open_form(visitor, account, "Invite again"), "send it privately", account)
    world.outsider.set_password()
    check(open_form(visitor, account, "Reset password"), "send it privately", account)
    change = open_form(visitor, "/account", "Change password", current=PASSWORD, **NEW_PASSWORD)
    check(change, "password is changed", "/account")

    stored = repr(world.service.database.rows("SELECT * FROM submissions"))
    assert [secret for secret in [*secrets, link.rpartition("/")[2], "/memories"] if secret in stored] == []


def test_a_repeat_of_start_is_told_so_with_either_cookie(tmp_path, database_url, send_twice):
    with World(tmp_path, database_url, cast=False) as world:
        visitor, link = Visitor(world), f"/welcome/{links.claim_link(world.service.ledger)}"
        form = open_form(visitor, link, "Start", name="first", **NEW_PASSWORD)
        first, second = send_twice([world.app] * 2, visitor, *form)
        assert "Set-Cookie" not in second.headers  # It would replace the login that the first one began.
        new_cookie = first.history[0].headers["Set-Cookie"].split(";")[0].partition("=")[2]
        for repeat in (second, send(world.app, new_cookie, *form)):
            assert (repeat.status_code, result_link(repeat)) == (200, "/")
        assert events(world) == 1


def test_signing_in_or_out_twice_is_no_error(embedded):
    embedded.owner.set_password()
    visitor = Visitor(embedded)
    path, fields = open_form(visitor, "/sign-in?next=/setup", "Sign in", name="Owner", password=PASSWORD)
    old_cookie = cookie_of(visitor)
    answers = [visitor.http.post(path, data=fields, follow_redirects=True) for _ in range(2)]
    answers.append(send(embedded.app, old_cookie, path, fields))
    assert [(answer.status_code, answer.request.path) for answer in answers] == [(200, "/setup")] * 3
    path, fields = open_form(visitor, "/", "Sign out")
    assert [visitor.http.post(path, data=fields).location for _ in range(2)] == ["/sign-in"] * 2


def test_a_refused_form_can_be_sent_again(world):
    visitor = Visitor(world, world.owner)
    path, fields = open_form(visitor, "/account", "Change password", current="wrong", **NEW_PASSWORD)
    assert [visitor.post(path, **fields).status_code for _ in range(2)] == [400, 400]
    assert "password is changed" in notices(visitor.post(path, follow=True, **fields | {"current": PASSWORD}))

    path, fields = open_form(visitor, "/connections", "Create connection", name="new", project_key=PROJECT)
    world.owner.end_membership()
    assert visitor.post(path, **fields).status_code == 403
    world.owner.renew()
    assert 'id="key"' in visitor.post(path, **fields).text


def test_a_repeat_ends_the_draft_that_the_lost_answer_would_have_ended(embedded):
    visitor = Visitor(embedded, embedded.owner)
    form = open_form(visitor, "/memories/new", "Save memory", title="t", body="text", scope="global")
    answers = [send(embedded.app, cookie_of(visitor), *form) for _ in range(2)]
    first, repeat = (re.findall(r'data-finished-draft="(.+?)"', answer.text) for answer in answers)
    assert repeat == first != []


def test_a_repeat_starts_no_task_again(embedded):
    visitor = Visitor(embedded, embedded.owner)
    form = open_form(visitor, "/log", "Verify now")
    assert [REPEAT in send(embedded.app, cookie_of(visitor), *form).text for _ in range(2)] == [False, True]


def test_a_first_arrival_that_cannot_store_its_result_still_shows_its_key(embedded, monkeypatch):
    def fail(*_):
        raise unavailable("the disk is full")

    monkeypatch.setattr(Submission, "store_result", fail)
    monkeypatch.setattr(repeats, "_RESULT_WAIT_SECONDS", 0)
    visitor, before = Visitor(embedded, embedded.owner), events(embedded)
    path, fields = open_form(visitor, "/connections", "Create connection", name="new", project_key=PROJECT)
    assert 'id="key"' in visitor.post(path, **fields).text
    assert "not known to have finished" in notices(visitor.post(path, follow=True, **fields))
    assert events(embedded) == before + 1


def test_revoking_needs_no_views_or_sound_log_and_old_rows_are_deleted(world):
    visitor = Visitor(world, world.owner)
    world.unprotect_events()
    world.sql("DELETE FROM events WHERE aggregate LIKE 'connection%'")
    world.sql("UPDATE accounts SET views_version = 'other'")
    for name in "CB":
        path, fields = open_form(visitor, "/connections", "Revoke")
        assert f"{name} is revoked" in notices(visitor.post(path, follow=True, **fields))
        assert world.service.database.value("SELECT count(*) FROM submissions") == 1
        world.clock.advance(days=15)
        visitor.sign_in("owner")


def test_opening_a_form_writes_nothing(embedded, monkeypatch):
    def refuse(*_, **__):
        raise Unavailable("full", cause="full")

    visitor = Visitor(embedded, embedded.owner)
    monkeypatch.setattr(embedded.service.database, "transaction", refuse)
    assert {visitor.get(path).status_code for path in ("/", "/memories/new", "/connections", "/account")} == {200}


def test_every_form_that_posts_has_the_token():
    sources = "".join(path.read_text() for path in (ROOT / "web/templates").rglob("*.html"))
    forms = re.findall(r'<form [^>]*method="post".*?</form>', sources, re.DOTALL)
    assert len(forms) > 10
    assert [form for form in forms if "{{ token(" not in form] == []
