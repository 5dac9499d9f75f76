from concurrent.futures import ThreadPoolExecutor

import pytest
from cast import PASSWORD, Member
from visitor import Visitor, text_of

from memoledger.ledger.identity import throttling
from memoledger.ledger.store.tables.accounts import account_named

CHOSEN = {"password": PASSWORD, "again": PASSWORD}


def operator_of(world):
    return Visitor(world, Member(world, "boss", "operator"))


def invite(world, operator):
    """Return the guest's link, and the address of their account's page."""
    link = text_of("link", operator.post("/operator", name="guest").text)
    return link, f"/operator/accounts/{account_named(world.service.database, 'guest').id}"


def test_an_invitation_shows_until_it_is_accepted_and_can_be_sent_again(world):
    for member in (world.owner, world.outsider):
        member.set_password()
    operator, guest = operator_of(world), Visitor(world)
    first, account = invite(world, operator)
    assert operator.get("/operator").text.count(">Invited<") == 1
    assert "send its invitation again" in text_of("error", operator.post("/operator", name="Guest").text)
    second = text_of("link", operator.post(f"{account}/invite").text)
    assert (guest.get(first).status_code, guest.get(second).status_code) == (404, 200)
    assert "Link no longer valid" not in operator.get(account).text

    world.clock.advance(days=8)
    page = operator.get(account).text
    assert [words in page for words in ("Link no longer valid", "Invite again", "Reset password")] == [
        True,
        True,
        False,
    ]
    welcome = guest.post(text_of("link", operator.post(f"{account}/invite").text), follow=True, **CHOSEN).text
    assert (guest.signed_in, "reset your password" in welcome) == (True, False)
    assert ">Invited<" not in operator.get("/operator").text

    assert (operator.post(f"{account}/invite").status_code, guest.signed_in) == (409, True)
    operator.post(f"{account}/reset")
    assert "Waiting for a new password" in operator.get("/operator").text


def test_inviting_again_while_the_guest_accepts_leaves_one_way_in(world):
    operator, guest = operator_of(world), Visitor(world)
    link, account = invite(world, operator)
    with ThreadPoolExecutor(2) as pool:
        replies = [pool.submit(guest.post, link, **CHOSEN), pool.submit(operator.post, f"{account}/invite")]
    outcome = (*(reply.result().status_code for reply in replies), guest.signed_in)
    assert outcome in [(302, 409, True), (404, 200, False)]


def test_a_new_invitation_to_an_account_in_use_cannot_be_kept_from_its_member(embedded):
    operator, account = operator_of(embedded), f"/operator/accounts/{embedded.owner.id}"
    assert "shown to them as a reset" in operator.get(account).text
    link = text_of("link", operator.post(f"{account}/invite").text)
    assert "boss reset your password" in Visitor(embedded).post(link, follow=True, **CHOSEN).text


def test_the_command_line_lists_an_invitation_and_sends_it_again(embedded):
    def listed():
        line = next(line for line in embedded.cli("account", "list").stdout.splitlines() if line.startswith("guest"))
        return line.split()[-1], embedded.cli_json("account", "list")[0]["invited"]

    embedded.cli("account", "create", "guest")
    assert listed() == ("invited", True)
    token = embedded.cli("account", "invite", "guest").stdout.strip().rpartition("/")[2]
    assert "reset your" not in Visitor(embedded).post(f"/welcome/{token}", follow=True, **CHOSEN).text
    assert listed() == ("enabled", False)
    assert "no longer waiting" in embedded.cli("account", "invite", "guest", fails=True).stderr


@pytest.mark.parametrize("limit", ["PER_NAME_AND_ADDRESS", "PER_NAME", "PER_ADDRESS"])
def test_a_reset_lifts_the_limits_on_its_name_and_no_other(world, monkeypatch, limit):
    operator, visitor = operator_of(world), Visitor(world)
    for member in (world.owner, world.outsider):
        member.set_password()
    monkeypatch.setattr(throttling, limit, 1)

    def lock_out(name):
        visitor.sign_in(name, "wrong")
        assert visitor.sign_in(name).status_code == 429

    lock_out("outsider")
    lock_out("owner")
    expected = 429 if limit == "PER_ADDRESS" else 302
    if limit == "PER_NAME":
        world.cli("account", "password", "owner", "--password-stdin", stdin=PASSWORD)
    else:
        link = text_of("link", operator.post(f"/operator/accounts/{world.owner.id}/reset").text)
        lock_out("owner")  # They go on trying until the link reaches them.
        assert Visitor(world).post(link, **CHOSEN).status_code == 302
    assert [Visitor(world).sign_in(name).status_code for name in ("owner", "outsider")] == [expected, 429]
