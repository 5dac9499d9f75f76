from pathlib import Path

import pytest
from oauth_client import ISSUER

from memoledger.ledger.settings import Settings
from memoledger.web.app import create_app
from memoledger.web.oauth.issuer import find_issuer

RESOURCE, SERVER = "/.well-known/oauth-protected-resource", "/.well-known/oauth-authorization-server"


@pytest.mark.parametrize(
    ("settings", "host", "expected"),
    [
        ({}, "127.0.0.1", "http://127.0.0.1:8420"),
        ({}, "::1", "http://[::1]:8420"),
        ({}, "0.0.0.0", None),
        ({}, "192.168.1.5", None),
        ({"trusted_proxies": 1}, "127.0.0.1", None),
        ({"public_url": "https://Memory.test:443"}, "0.0.0.0", ISSUER),
        ({"public_url": "http://memory.test"}, "127.0.0.1", None),
        ({"public_url": "http://localhost:9000"}, "0.0.0.0", "http://localhost:9000"),
    ],
)
def test_the_issuer_is_https_or_loopback(settings, host, expected):
    issuer = find_issuer(Settings(Path("data"), **settings), (host, 8420))
    assert (issuer and issuer.url) == expected


def test_without_an_issuer_nothing_is_offered(embedded):
    for path in (RESOURCE, SERVER, "/oauth/authorize", "/oauth/register", "/oauth/token", "/oauth/revoke"):
        assert {embedded.http.get(path).status_code, embedded.http.post(path).status_code} == {404}, path
    assert embedded.http.post("/mcp").headers["WWW-Authenticate"] == 'Bearer realm="memoledger"'


def test_the_401_leads_to_metadata_for_the_address_as_it_was_typed(embedded):
    http = create_app(embedded.service, ("127.0.0.1", 8420)).test_client()
    for typed in ("http://127.0.0.1:8420/mcp", "http://localhost:8420/mcp/", "http://localhost:8420/mcp?project=a"):
        described = http.get(http.post(typed).www_authenticate["resource_metadata"]).json
        assert (described["resource"], described["authorization_servers"]) == (typed, ["http://127.0.0.1:8420"])
    assert "%" not in http.post("/mcp?project=%22%0a").headers["WWW-Authenticate"]
    assert http.post("/api/v1/status").headers["WWW-Authenticate"] == 'Bearer realm="memoledger"'


def test_metadata_ignores_the_host_header_and_only_listed_origins_may_call(public):
    public.restart(allowed_origins=("https://app.test",))
    for suffix in ("", "/mcp"):
        assert public.http.get(RESOURCE + suffix, headers={"Host": "other.test"}).json["resource"] == f"{ISSUER}/mcp"
        reply = public.http.get(SERVER + suffix, headers={"Host": "other.test"})
        assert (reply.json["issuer"], reply.json["code_challenge_methods_supported"]) == (ISSUER, ["S256"])
        assert "client_id_metadata_document_supported" not in reply.json
        assert reply.access_control_allow_origin == "*"
    for name in ("registration_endpoint", "token_endpoint", "revocation_endpoint"):
        for origin, allowed in (("https://app.test", "https://app.test"), ("https://other.test", None)):
            preflight = public.http.options(reply.json[name], headers={"Origin": origin})
            assert (preflight.status_code, preflight.access_control_allow_origin) == (200, allowed)
