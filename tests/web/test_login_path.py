"""Cookies ignore ports, so over plain HTTP a browser's login lives under a random path."""

import html
import re
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread
from urllib.request import ProxyHandler, Request, build_opener

import pytest
from cast import PASSWORD, PROJECT, Member
from flask.sessions import SecureCookieSessionInterface
from oauth_client import consent_address
from page_forms import open_form
from playwright.sync_api import expect
from routes import furnish, furnish_marks, furnish_overlap, furnish_tidy, page_addresses
from visitor import Visitor, text_of
from werkzeug.test import create_environ, run_wsgi_app

from memoledger.ledger.commands import administer as accounts
from memoledger.ledger.domain.event import COMMAND_LINE
from memoledger.ledger.identity import logins

AS_A_BROWSER = {"Accept": "text/html,*/*;q=0.8"}


def submit(visitor, address, button, **typed):
    action, fields = open_form(visitor, address, button, **typed)
    return visitor.http.post(action, data=fields, **visitor.options)


def browser_without_scripts(world, member, start="", **options):
    """A visitor who has signed in, and the path of that login."""
    member.set_password()
    visitor = Visitor(world, headers=AS_A_BROWSER, **options)
    answer = submit(visitor, f"{start}/sign-in?next=/account", "Sign in", name=member.name, password=PASSWORD)
    assert answer.location.endswith("/account")
    return visitor, answer.location.removesuffix("/account")


@pytest.mark.parametrize(
    "origin", ["http://localhost:8420", "http://[::1]:9000", "http://nas.test:8420", "https://localhost"]
)
def test_each_login_gets_a_new_path_whatever_link_led_to_it(embedded, origin):
    planted = "/~" + "a" * 16
    visitor, path = browser_without_scripts(embedded, embedded.owner, planted, base_url=origin)
    assert [visitor.get(f"{start}/").status_code for start in (path, planted, "")] == [200, 302, 302]
    changed = {"current": PASSWORD, "password": "a new password", "again": "a new password"}
    newer = submit(visitor, f"{path}/account", "Change password", **changed).location
    assert (newer.startswith(path), "password is changed" in visitor.get(newer).text) == (False, True)


def test_a_path_opens_nothing_without_its_cookie_nor_a_cookie_without_its_path(embedded):
    visitor, path = browser_without_scripts(embedded, embedded.owner)
    other = Visitor(embedded)
    assert other.get(f"{path}/account").location == f"{path}/sign-in?next=/account"
    other.http.set_cookie("memoledger", visitor.http.get_cookie("memoledger", path=f"{path}/").value)
    assert not other.signed_in


def test_https_on_a_network_needs_no_path(embedded):
    visitor, path = browser_without_scripts(embedded, embedded.owner, base_url="https://memory.test")
    assert (path, "login_path.js" in visitor.get("/account").text) == ("", False)
    malformed = create_environ("/sign-in", "https://memory.test") | {"HTTP_HOST": "[:::]"}
    assert run_wsgi_app(embedded.app, malformed, buffered=True)[1] == "200 OK"


def test_a_cookie_from_before_login_paths_is_no_login(embedded):
    embedded.owner.set_password()
    session = {"login": logins.sign_in(embedded.service.ledger, "owner", PASSWORD, "")}
    visitor = Visitor(embedded)
    visitor.http.set_cookie(
        "memoledger", SecureCookieSessionInterface().get_signing_serializer(embedded.app).dumps(session)
    )
    assert not visitor.signed_in


def test_a_link_takes_the_place_of_the_login_before_and_never_tells_its_path(embedded):
    visitor, path = browser_without_scripts(embedded, Member(embedded, "boss", "operator"))
    _, fields = open_form(visitor, f"{path}/account", "Sign out", name="guest", role="member")
    link = text_of("link", visitor.http.post(f"{path}/operator", data=fields).text)
    assert link.startswith("http://localhost/welcome/")
    opened = link.replace("http://localhost", path)
    library = submit(visitor, opened, "Start", password=PASSWORD, again=PASSWORD).location
    assert (">guest<" in visitor.get(library).text, visitor.get(f"{path}/").status_code) == (True, 302)


def test_every_link_and_form_stays_under_the_path(embedded):
    furnish(embedded)
    more = furnish_marks(embedded) + furnish_overlap(embedded) + furnish_tidy(embedded)
    accounts.set_role(embedded.service.ledger, embedded.owner.id, COMMAND_LINE, "operator")
    visitor, path = browser_without_scripts(embedded, embedded.owner)
    for address in [*page_addresses(embedded), *more]:
        page = visitor.get(path + address)
        assert page.status_code == 200, address
        own = re.findall(r'\b(?:href|action|src|data-status)="(/[^"]*)"', page.text)
        assert [html.unescape(one) for one in own if not one.startswith(f"{path}/")] == [], address


@pytest.fixture
def neighbour():
    """Another server on 127.0.0.1, which records the headers that it gets."""

    class Recorder(BaseHTTPRequestHandler):
        def do_GET(self):
            server.received.append(self.headers)
            self.send_response(200)
            self.end_headers()
            self.wfile.write(b"<!doctype html><p id=neighbour>Hello")

    with ThreadingHTTPServer(("127.0.0.1", 0), Recorder) as server:
        server.received, server.url = [], f"http://127.0.0.1:{server.server_port}"
        Thread(target=server.serve_forever, args=[0.01]).start()
        yield server
        server.shutdown()


def test_another_port_gets_no_login_and_plain_addresses_lead_to_the_pages(embedded, site, page, neighbour):
    callback = f"{neighbour.url}/callback"
    client = page.request.post(f"{site.url}/oauth/register", data={"redirect_uris": [callback]}).json()
    page.goto(neighbour.url)
    page.goto(site.url + consent_address(client["client_id"], redirect_uri=callback))
    page.click("text=拒绝")
    page.wait_for_selector("#neighbour")
    assert len(neighbour.received) >= 2
    for headers in neighbour.received:
        assert "/~" not in str(headers)
        for start in (site.url, site.pages):
            replayed = Request(f"{start}/account", headers={"Cookie": headers.get("Cookie", "")})
            with build_opener(ProxyHandler({})).open(replayed) as answer:
                assert "/sign-in" in answer.url

    page.goto(f"{site.url}/memories/new?project={PROJECT}#body")
    expect(page).to_have_url(f"{site.pages}/memories/new?project={PROJECT}#body")
    page.fill("#title", "旧标签页")
    page.fill("#body", "登录之前写的")
    other_tab = page.context.new_page()
    other_tab.goto(f"{site.url}/account")
    for field in ("#current", "#password", "#again"):
        other_tab.fill(field, PASSWORD)
    other_tab.click("button.primary")
    expect(other_tab.locator("[role=status]")).to_be_visible()
    page.click("button.primary")
    expect(page.locator("#error")).to_contain_text("页面已过期")
    page.click("button.primary")
    expect(page.locator("[role=status]")).to_contain_text("保存成功")
