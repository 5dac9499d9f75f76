import pytest
from oauth_client import REDIRECT, OAuthClient, error_of, register

from memoledger.ledger.domain.content import check_name
from memoledger.ledger.identity import oauth_clients
from memoledger.ledger.identity.oauth_clients import usable_name
from memoledger.ledger.identity.throttling import REGISTRATIONS_PER_ADDRESS

OF_REAL_CLIENTS = [
    *("http://localhost:8787/callback", "http://127.0.0.1:33418/", "http://[::1]:1/cb"),
    *("https://claude.ai/api/mcp/auth_callback", "cursor://anysphere.cursor-mcp/oauth/callback"),
    *("claude://claude.ai/mcp-auth-callback/sdk", "vscode://saoudrizwan.claude-dev/mcp-auth/callback", "org.app:/cb"),
]
REFUSED = [
    *("javascript://app.test/%0aalert(1)", "http://app.test/cb", "http://localhost.app.test/"),
    *("https://app.test/#", "https://me@app.test/", "https://app.test\\.other.test/", "https://app.test/\n"),
    *("https://аpp.test/", "https://app..test/", "https://app.test:99999/", "http://[:::]/", "https:///", "/cb", 5),
    *("JavaScript:/x/.test(1)", "data:/text", "file://host/x", "file:/etc", "blob://x/", "view-source://x/", "c:/x"),
    *("ftp://app.test/", "wss://app.test/", "chrome-extension://x/", "x-safari-https://app.test/", "intent://x/"),
    *("web+app://x/", "mailto://x/", "smb://app.test/x", "ms-msdt:/id", "app://me@x/", "app://x/#", "app:cb"),
    *("https:/app.test/", "https://0x7f.1/", "https://2130706433/"),
    "https://app.test/" + "x" * 1000,
]


def test_redirects_are_https_loopback_or_an_apps_own(public):
    assert register(public, redirect_uris=OF_REAL_CLIENTS).json["redirect_uris"] == OF_REAL_CLIENTS
    for uris in (*([REDIRECT, uri] for uri in REFUSED), [], None, REDIRECT, [REDIRECT] * 11):
        assert error_of(register(public, redirect_uris=uris)) == (400, "invalid_redirect_uri"), uris


def test_a_registration_is_small_json_and_what_is_not_offered_is_replaced(public):
    assert error_of(register(public, client_name="x" * 16_000)) == (413, "invalid_request")
    assert error_of(public.http.post("/oauth/register", json=[])) == (400, "invalid_client_metadata")
    as_text = public.http.post("/oauth/register", data=f'{{"redirect_uris": ["{REDIRECT}"]}}')
    assert error_of(as_text) == (400, "invalid_client_metadata")
    odd = {"token_endpoint_auth_method": "private_key_jwt", "scope": "openid", "client_name": [], "logo_uri": "x"}
    reply = register(public, **odd)
    assert (reply.status_code, reply.json["token_endpoint_auth_method"]) == (201, "none")
    assert not {"client_secret", "logo_uri"} & set(reply.json)


@pytest.mark.parametrize(
    ("claimed", "name"),
    [
        (" 周报\n助手\0\u202e\ud800 ", "周报 助手"),
        ("x" * 63 + " y", "x" * 63),
        ("\u200b", "OAuth"),
        ("mlk_" + "0" * 64, "OAuth"),
    ],
)
def test_any_name_becomes_one_that_a_connection_may_have(claimed, name):
    assert usable_name(claimed) == name
    check_name(name)


def test_a_client_that_asks_for_a_secret_must_use_it(client):
    secretive = OAuthClient(client.world, client.visitor, token_endpoint_auth_method="client_secret_basic")
    code, secret = secretive.code(), secretive.registered["client_secret"]
    assert "error=invalid_request" in secretive.ask(code_challenge=None, code_challenge_method=None).location
    for wrong in ({}, {"client_secret": "wrong"}):
        assert error_of(secretive.redeem(code, **wrong)) == (401, "invalid_client")
    tokens = secretive.redeem(code, auth=(secretive.id, secret)).json
    assert secretive.refresh(tokens, client_secret=secret).status_code == 200


def test_an_unknown_client_gets_401_so_that_it_registers_again(client):
    tokens = client.connect()
    for client.id in ("0" * 32, "\0", ""):
        replies = client.redeem("code"), client.refresh(tokens), client.refresh(tokens, client_secret="x")
        for reply in (*replies, client.post("/oauth/revoke", token="x")):
            assert (error_of(reply), "WWW-Authenticate" in reply.headers) == ((401, "invalid_client"), True)


def test_one_network_can_register_only_so_often(public):
    for number in range(REGISTRATIONS_PER_ADDRESS):
        assert register(public, f"2001:db8::{number}").status_code == 201
    refused = register(public, "2001:db8::ffff")
    assert (error_of(refused), "Retry-After" in refused.headers) == ((429, "too_many_requests"), True)
    assert register(public, "2001:db8:1::1").status_code == 201
    public.clock.advance(minutes=16)
    assert register(public, "2001:db8::ffff").status_code == 201


def test_unused_clients_are_bounded_and_expire_and_a_flood_displaces_its_own(client_on_each_engine, monkeypatch):
    used, world = client_on_each_engine, client_on_each_engine.world
    monkeypatch.setattr(oauth_clients, "UNUSED_CLIENTS", 3)
    used.connect()
    waiting = OAuthClient(world, used.visitor)
    assert {register(world, "192.0.2.1").status_code for _ in range(5)} == {201}
    assert world.service.database.value("SELECT count(*) FROM oauth_clients") == 4
    assert waiting.ask().status_code == 200
    world.clock.advance(hours=25)
    assert "registration has expired" in waiting.ask().text
    register(world)
    assert world.service.database.value("SELECT count(*) FROM oauth_clients") == 2
    assert used.ask().status_code == 200
