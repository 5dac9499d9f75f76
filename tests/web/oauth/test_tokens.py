import threading
from concurrent.futures import ThreadPoolExecutor

from cast import World, code, request_key
from oauth_client import ISSUER, REDIRECT, OAuthClient, error_of
from page_forms import notices, open_form

from memoledger.ledger.commands.connect import extend_connection, revoke_connection, rotate_connection
from memoledger.ledger.domain.secret_shapes import holds_secret
from memoledger.ledger.identity import oauth_tokens
from memoledger.ledger.sealing import token_hash
from memoledger.web.oauth import grants

INVALID_GRANT = (400, "invalid_grant")
FIRST = 4
"""The number of the owner's first connection after the cast's."""


def save(client, tokens):
    return client.call(
        tokens, "save", memory_key="k", title="t", body="b", expected_revision=0, request_key=request_key()
    )


def at_once(monkeypatch, command, send):
    """Send twice. Neither request takes the lock until both have passed Authlib's checks."""
    together, real = threading.Barrier(2, timeout=30), getattr(grants, command)
    with monkeypatch.context() as patch, ThreadPoolExecutor(2) as pool:
        patch.setattr(grants, command, lambda *arguments: (together.wait(), real(*arguments))[1])
        return sorted(pool.map(lambda _: send(), range(2)), key=lambda reply: reply.status_code)


def test_a_code_needs_its_verifier_redirect_resource_and_client(client):
    given, other = client.code(), OAuthClient(client.world, client.visitor)
    for error, changes in [
        ("invalid_grant", {"code_verifier": "w" * 43}),
        ("invalid_request", {"code_verifier": ""}),
        ("invalid_grant", {"redirect_uri": REDIRECT.replace("5000", "5001")}),
        ("invalid_target", {"resource": "https://other.test/mcp"}),
        ("invalid_grant", {"client_id": other.id}),
    ]:
        assert error_of(client.redeem(given, **changes)) == (400, error), changes
    reply = client.redeem(given, resource=f"{ISSUER}/mcp")
    assert (client.call(reply.json).status_code, reply.headers["Cache-Control"]) == (200, "no-store")
    assert error_of(other.refresh(reply.json)) == INVALID_GRANT
    assert error_of(client.refresh(reply.json, resource="https://other.test")) == (400, "invalid_target")
    late = client.code()
    client.world.clock.advance(minutes=10)
    assert error_of(client.redeem(late)) == INVALID_GRANT


def test_a_replayed_code_is_refused_and_ends_what_it_gave(client):
    given = client.code()
    tokens = client.refresh(client.redeem(given).json).json
    assert error_of(client.redeem(given, code_verifier="w" * 43)) == INVALID_GRANT
    assert client.call(tokens).status_code == 200
    assert error_of(client.redeem(given)) == INVALID_GRANT
    assert code(client.call(tokens).json) == "connection_revoked"
    assert error_of(client.refresh(tokens)) == INVALID_GRANT
    assert "code was used twice" in notices(client.visitor.get("/connections"))


def test_at_once_a_code_works_once_and_a_refresh_token_gives_one_pair(client_on_each_engine, monkeypatch):
    client = client_on_each_engine
    given = client.code()
    winner, loser = at_once(monkeypatch, "redeem_code", lambda: client.redeem(given))
    assert (winner.status_code, error_of(loser), client.call(winner.json).status_code) == (200, INVALID_GRANT, 401)
    tokens = client.connect()
    one, other = (reply.json for reply in at_once(monkeypatch, "refresh_tokens", lambda: client.refresh(tokens)))
    assert (one["refresh_token"], client.call(other).status_code) == (other["refresh_token"], 200)


def test_within_the_grace_a_spent_refresh_token_gives_the_newest_pair(client):
    first, clock = client.connect(), client.world.clock
    second = client.refresh(first, scope="anything").json
    clock.advance(minutes=4)
    again = client.refresh(first).json
    assert again | {"expires_in": 3600} == second
    assert 3300 < again["expires_in"] <= 3360
    third = client.refresh(second).json
    clock.advance(minutes=5)
    assert client.refresh(first).json["refresh_token"] == third["refresh_token"] != second["refresh_token"]
    clock.advance(hours=1)
    assert client.call(third).status_code == 401
    assert client.call(client.refresh(third).json).status_code == 200


def test_after_the_grace_a_replay_revokes_and_the_member_is_told_why(client_on_each_engine):
    client, world = client_on_each_engine, client_on_each_engine.world
    bystander, first = client.connect(), client.connect()
    second = client.refresh(first).json
    world.clock.advance(minutes=9)
    client.refresh(first)
    world.clock.advance(minutes=1)
    assert error_of(client.refresh(first)) == error_of(client.refresh(second)) == INVALID_GRANT
    assert (code(client.call(second).json), client.call(bystander).status_code) == ("connection_revoked", 200)
    for page in (client.visitor.get("/connections"), client.ask()):
        assert "revoked automatically. A refresh token was used" in notices(page)
    assert world.cli_json("connection", "list", "owner")[-1]["revoked_for"] == "refresh_token_reused"
    world.cli("rebuild", "--check")
    world.unprotect_events()
    world.sql("UPDATE events SET details = '[' WHERE topic = 'connection.revoked'")
    assert client.visitor.get("/connections").status_code == 200


def test_tokens_are_bounded_and_the_oldest_still_revokes_but_no_forgery_does(client_on_each_engine, monkeypatch):
    client, world = client_on_each_engine, client_on_each_engine.world
    monkeypatch.setattr(oauth_tokens, "TOKENS_PER_CONNECTION", 3)
    for send in (client.refresh, lambda old: client.post("/oauth/revoke", token=old["refresh_token"])):
        oldest = newest = client.connect()
        for _ in range(4):
            world.clock.advance(minutes=11)
            newest = client.refresh(newest).json
        assert world.service.database.value("SELECT count(*) FROM oauth_tokens") == 3
        send({"refresh_token": oldest["refresh_token"][:-32] + "0" * 32})
        assert client.call(newest).status_code == 200
        send(oldest)
        assert code(client.call(newest).json) == "connection_revoked"


def test_two_chains_that_an_earlier_release_stored_become_one(client):
    client.connect()
    one, other = ({"refresh_token": f"mlk_refresh_{digit * 64}"} for digit in "12")
    for tokens in (one, other):
        client.world.sql(
            "INSERT INTO oauth_tokens SELECT ?, NULL, key_hash, issued_at, NULL FROM oauth_tokens LIMIT 1",
            token_hash(tokens["refresh_token"]),
        )
    newest = client.refresh(one).json
    assert client.call(newest).status_code == 200
    client.world.clock.advance(minutes=10)
    assert error_of(client.refresh(other)) == error_of(client.refresh(newest)) == INVALID_GRANT


def test_tokens_end_and_pause_with_their_connection(client):
    world, owner = client.world, client.world.owner
    revoked, rotated, expired, extended = (client.connect(days=30) for _ in range(4))
    unredeemed = client.code()
    revoke_connection(owner.ledger, owner.id, owner.actor, FIRST)
    rotate_connection(owner.ledger, owner.id, owner.actor, FIRST + 1)
    extend_connection(owner.ledger, owner.id, owner.actor, FIRST + 3, 90)
    revoke_connection(owner.ledger, owner.id, owner.actor, FIRST + 4)
    assert [code(client.call(tokens).json) for tokens in (revoked, rotated)] == ["connection_revoked", "invalid_key"]
    assert {error_of(client.refresh(tokens)) for tokens in (revoked, rotated)} == {INVALID_GRANT}
    assert error_of(client.redeem(unredeemed)) == INVALID_GRANT
    world.clock.advance(days=30)
    assert error_of(client.refresh(expired)) == INVALID_GRANT
    owner.end_membership()
    extended = client.refresh(extended).json
    assert code(save(client, extended).json) == "membership_expired"
    owner.renew()
    assert save(client, extended).status_code == 200
    owner.disable()
    assert code(client.call(extended, "search", query="b").json) == "account_disabled"


def test_revoking_an_access_token_ends_it_and_a_refresh_token_the_connection(client):
    tokens, other = client.connect(), OAuthClient(client.world, client.visitor)
    save(client, tokens)
    assert error_of(other.post("/oauth/revoke", token=tokens["refresh_token"])) == INVALID_GRANT
    for token in ("unknown", client.world.a.key, tokens["access_token"]):
        assert client.post("/oauth/revoke", token=token).status_code == 200
    assert (client.call(tokens).status_code, client.world.a.call("status")["ok"]) == (401, True)
    tokens = client.refresh(tokens).json
    for _ in range(2):
        hinted = {"token": tokens["refresh_token"], "token_type_hint": "access_token"}
        assert client.post("/oauth/revoke", **hinted).status_code == 200
    assert code(client.call(tokens).json) == "connection_revoked"
    last = client.world.owner.last_record
    assert (last.topic, last.actor_name) == ("connection.revoked", "Some client")
    address, fields = open_form(client.visitor, f"/connections/{FIRST}/undo", "Undo these changes")
    assert "1 archived" in client.visitor.post(address, follow=True, **fields).text
    client.world.cli("log", "verify")


def test_secrets_are_hashed_unlogged_kept_out_of_memories_and_survive_a_restore(client, tmp_path, database_url, capfd):
    client = OAuthClient(client.world, client.visitor, token_endpoint_auth_method="client_secret_post")
    given, secret = client.code(), client.registered["client_secret"]
    tokens = client.redeem(given, client_secret=secret).json
    client.world.cli("backup", backup := tmp_path / "backup")
    written = backup.read_text() + capfd.readouterr().err
    assert "/oauth/token" in written
    for text in (given, secret, tokens["access_token"], tokens["refresh_token"]):
        assert (text[-64:] in written, holds_secret(f"the token is {text}")) == (False, True)
    with World(tmp_path / "restored", database_url, cast=False, public_url=ISSUER) as client.world:
        client.world.cli("restore", backup)
        assert client.call(tokens).status_code == client.refresh(tokens, client_secret=secret).status_code == 200
