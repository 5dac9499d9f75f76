"""A registered client and a member's consent, in the shapes that Authlib asks for."""

from dataclasses import dataclass
from hmac import compare_digest

from authlib.oauth2.rfc6749 import AuthorizationCodeMixin, ClientMixin, TokenMixin

from memoledger.ledger.identity.oauth_clients import OAuthClient
from memoledger.ledger.identity.oauth_tokens import Consent
from memoledger.ledger.identity.redirects import redirect_matches
from memoledger.ledger.sealing import token_hash

SECRET_METHODS = ["client_secret_basic", "client_secret_post"]
AUTH_METHODS = ["none", *SECRET_METHODS]
GRANT_TYPES = ["authorization_code", "refresh_token"]


@dataclass(frozen=True)
class AuthlibClient(ClientMixin):
    """A registered client, with the checks that Authlib calls."""

    registered: OAuthClient

    def get_default_redirect_uri(self) -> str | None:
        uris = self.registered.redirect_uris
        return uris[0] if len(uris) == 1 else None

    def get_allowed_scope(self, scope: str | None) -> str:
        return ""

    def check_redirect_uri(self, redirect_uri: str) -> bool:
        return any(redirect_matches(uri, redirect_uri) for uri in self.registered.redirect_uris)

    def check_client_secret(self, client_secret: str) -> bool:
        return compare_digest(self.registered.secret_hash or "", token_hash(client_secret))

    def check_endpoint_auth_method(self, method: str, endpoint: str) -> bool:
        """A client with a secret may send it either way, whichever it registered."""
        return (method in SECRET_METHODS) == (self.registered.secret_hash is not None)

    def check_response_type(self, response_type: str) -> bool:
        return response_type == "code"

    def check_grant_type(self, grant_type: str) -> bool:
        return grant_type in GRANT_TYPES


@dataclass(frozen=True)
class Credential(AuthorizationCodeMixin, TokenMixin):
    """A code or token that a client has sent, with the consent that it stems from."""

    consent: Consent
    code_challenge_method = "S256"

    @property
    def code_challenge(self) -> str:
        return self.consent.challenge

    def get_redirect_uri(self) -> str | None:
        return self.consent.redirect_uri

    def check_client(self, client: AuthlibClient) -> bool:
        return self.consent.client_id == client.registered.id
