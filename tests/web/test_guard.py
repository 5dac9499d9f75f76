import re

import pytest
from cast import PASSWORD, Member, World
from hypothesis import given, seed, settings
from hypothesis import strategies as st
from routes import SECRET, furnish, furnish_tidy, page_addresses, routes
from visitor import Visitor, editor_form, text_of

from memoledger.ledger.commands import administer as accounts
from memoledger.ledger.domain.event import COMMAND_LINE
from memoledger.ledger.identity import links


@pytest.mark.parametrize("who", ["nobody", "key", "member", "auditor", "operator"])
def test_no_route_shows_or_changes_the_memories_of_another(embedded, who):
    furnish(embedded)
    if who in ("nobody", "key"):
        visitor = Visitor(embedded, headers=embedded.a.headers if who == "key" else {})
    else:
        visitor = Visitor(embedded, Member(embedded, "stranger", who))
    before, seq = embedded.owner.export(), embedded.owner.account.log.seq
    form = editor_form(embedded.owner.get(1), title="x", body="x", earlier=1, role="operator", since="2020-01-01")
    for endpoint, method, path in routes(embedded):
        if endpoint.startswith("pages.entry"):
            continue
        response = visitor.get(path, query_string={"q": "灯塔"}) if method == "GET" else visitor.post(path, **form)
        assert SECRET.encode() not in response.data, path
        assert response.headers["Cache-Control"] == "no-store"
        if who in ("nobody", "key"):
            assert response.status_code == 403 or response.location.startswith("/sign-in"), path
        elif (endpoint.startswith("pages.operator") and who != "operator") or (
            endpoint.startswith("pages.audit") and who != "auditor"
        ):
            assert response.status_code == 403, path
    assert embedded.owner.export() == before
    assert embedded.owner.account.log.seq == seq or who == "operator"


def test_no_post_works_without_its_csrf_token(embedded):
    furnish(embedded)
    accounts.set_role(embedded.service.ledger, embedded.owner.id, COMMAND_LINE, "operator")
    visitor = Visitor(embedded, embedded.owner)
    for _, method, path in routes(embedded):
        if method == "POST":
            assert visitor.post(path, csrf_token=Visitor(embedded).token()).status_code == 403, path
    visitor.options = {"headers": {"Sec-Fetch-Site": "cross-site"}}
    assert visitor.post("/memories/1/archive", version=2).status_code == 403


def test_a_login_never_opens_the_agent_api(embedded):
    visitor = Visitor(embedded, embedded.owner)
    assert [visitor.http.post(path, json={}).status_code for path in ("/api/v1/status", "/mcp")] == [401, 401]


def test_text_stays_text_on_every_page(embedded):
    furnish(embedded)
    accounts.set_role(embedded.service.ledger, embedded.owner.id, COMMAND_LINE, "operator")
    embedded.owner.connect("<script>alert(1)</script>")
    visitor = Visitor(embedded, embedded.owner)
    for address in [*furnish_tidy(embedded), *page_addresses(embedded)]:
        response = visitor.get(address)
        assert response.status_code == 200, address
        assert not re.search(r'<script>alert|<img src=x|href="javascript', response.text), address
        assert "default-src 'none'" in response.headers["Content-Security-Policy"]


def test_no_input_to_any_route_is_a_server_error(world):
    furnish(world)
    boss = Member(world, "boss", "operator")
    boss.create()
    boss.connect("agent")
    visitor, every_route = Visitor(world, boss), [route for route in routes(world) if "sign-out" not in route[2]]
    names = "q scope project kind page below step from to source since until version earlier name mode days role tier "
    names += "title body project_key memory_key spare_key next topic actor memory time owner ticket "
    names += "sort only selected change destination kept dropped kept_version dropped_version back"
    odd = [
        "",
        "\0",
        "-1",
        "1",
        "2",
        "9" * 30,
        "9" * 16,
        "٣",
        "0001-01-01",
        "9999-12-31",
        "connection:\0",
        "//x",
        "é",
        "global",
    ]
    values = st.sampled_from(odd) | st.text(max_size=5)

    @seed(world.service.database.engine)  # Each example visits every route, so the engines share the work.
    @settings(max_examples=6)
    @given(
        st.dictionaries(st.sampled_from(names.split()), values, min_size=3),
        st.sampled_from(["UTC", "Asia/Shanghai", "../x", "Asia"]),
    )
    def check(fields, zone):
        visitor.http.set_cookie("zone", zone)
        token = visitor.token()
        for _, method, path in every_route:
            sent = {"query_string": fields} if method == "GET" else {"data": fields | {"csrf_token": token}}
            assert visitor.http.open(path, method=method, **sent).status_code < 500, path

    check()


def test_only_the_printed_link_claims_an_installation_and_only_once(tmp_path, database_url):
    with World(tmp_path, database_url, cast=False) as world:
        first, second = (links.claim_link(world.service.ledger) for _ in range(2))
        form, visitor = {"name": "first", "password": PASSWORD, "again": PASSWORD}, Visitor(world)
        assert visitor.post("/welcome/guess", **form).status_code == 404
        assert visitor.post(f"/welcome/{first}", **form | {"again": "typo"}).status_code == 400
        visitor.post(f"/welcome/{first}", **form)
        assert visitor.get("/operator").status_code == 200
        assert [Visitor(world).post(f"/welcome/{token}", **form).status_code for token in (first, second)] == [404, 404]
        assert links.claim_link(world.service.ledger) is None


def test_guesses_are_throttled_by_name_and_address_for_a_while(world):
    world.owner.set_password()
    guesser = Visitor(world)
    assert [guesser.sign_in("OWNER", "wrong").status_code for _ in range(11)] == [400] * 10 + [429]
    assert guesser.sign_in("owner").status_code == 429
    assert Visitor(world, environ_base={"REMOTE_ADDR": "127.0.0.2"}).sign_in("owner").status_code == 302
    world.clock.advance(minutes=16)
    assert guesser.sign_in("owner").status_code == 302


def test_a_new_password_or_signing_out_or_time_ends_logins(world):
    here, there = Visitor(world, world.owner), Visitor(world)
    there.sign_in("owner")
    change = {"password": "a new password", "again": "a new password"}
    assert here.post("/account", current="wrong", **change).status_code == 400
    here.post("/account", current=PASSWORD, **change)
    assert (here.signed_in, there.signed_in) == (True, False)
    there.http.set_cookie("memoledger", here.http.get_cookie("memoledger").value)
    here.post("/sign-out")
    assert not there.signed_in
    here.sign_in("owner", "a new password")
    world.clock.advance(days=15)
    assert not here.signed_in


def test_an_operator_invites_resets_and_disables(world):
    boss = Member(world, "boss", "operator")
    operator, guest, member = Visitor(world, boss), Visitor(world), Visitor(world, world.owner)
    password = {"password": "chosen by me", "again": "chosen by me"}
    invitation = text_of("link", operator.post("/operator", name="guest", role="auditor").text)
    guest.post(invitation, **password)
    assert (guest.signed_in, guest.get(invitation).status_code) == (True, 404)

    link = text_of("link", operator.post(f"/operator/accounts/{world.owner.id}/reset").text)
    assert (member.signed_in, member.sign_in("owner").status_code) == (False, 400)
    assert "boss reset your password" in member.post(link, follow=True, **password).text
    assert "boss reset" not in member.post("/account/seen-reset", follow=True).text
    reset = list(world.owner.log.scan())[-2]
    assert (reset.topic, reset.actor_name) == ("account.password_reset", "boss")

    operator.post(f"/operator/accounts/{world.owner.id}/disable")
    assert (member.signed_in, member.sign_in("owner", "chosen by me").status_code) == (False, 403)
    assert operator.post(f"/operator/accounts/{boss.id}/disable").status_code == 403
    assert operator.post(f"/operator/accounts/{boss.id}", role="member").status_code == 403


@pytest.mark.parametrize("wanted", ["//evil.test", "/\\evil.test", "https://evil.test", "/\t/evil.test"])
def test_signing_in_never_leads_to_another_site(embedded, wanted):
    assert Visitor(embedded, embedded.owner).get("/sign-in", query_string={"next": wanted}).location == "/"


@pytest.mark.parametrize("scheme", ["http", "https"])
def test_behind_a_proxy_the_public_address_is_shown(tmp_path, scheme):
    with World(tmp_path, None, public_url=f"{scheme}://memory.test") as world:
        visitor = Visitor(
            world, world.owner, base_url="http://upstream:8420", headers={"Origin": f"{scheme}://memory.test"}
        )
        assert text_of("mcp-address", visitor.get("/setup").text) == f"{scheme}://memory.test/mcp"
        cookie = visitor.http.get_cookie("memoledger", "upstream")
        assert (cookie.secure, cookie.http_only) == (scheme == "https", True)


@pytest.mark.parametrize(("hops", "shown"), [(0, "http://localhost"), (1, "https://front.test")])
def test_forwarded_headers_count_only_when_configured(tmp_path, hops, shown):
    with World(tmp_path, None, trusted_proxies=hops) as world:
        visitor = Visitor(world, world.owner)
        page = visitor.get("/setup", headers={"X-Forwarded-Host": "front.test", "X-Forwarded-Proto": "https"}).text
        assert text_of("mcp-address", page) == f"{shown}/mcp"
