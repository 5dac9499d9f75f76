"""Dynamic registration. Only a name, the redirects and a secret are kept, so there is no URL to fetch or show."""

from typing import Any

import flask
from authlib.oauth2.rfc6749 import JsonRequest
from authlib.oauth2.rfc7591 import ClientRegistrationEndpoint, InvalidClientMetadataError, InvalidRedirectURIError

from memoledger.ledger.identity.oauth_clients import (
    OAuthClient,
    new_client_id,
    new_client_secret,
    register_client,
    usable_name,
)
from memoledger.ledger.identity.redirects import is_allowed_redirect
from memoledger.ledger.limits import REDIRECT_CHARS, REDIRECTS_PER_CLIENT
from memoledger.ledger.sealing import token_hash
from memoledger.web.visit import service

from .client import GRANT_TYPES, SECRET_METHODS, AuthlibClient


class Registration(ClientRegistrationEndpoint[AuthlibClient]):
    def authenticate_token(self, request: JsonRequest) -> bool:
        """Anyone may register. That grants nothing until a member consents."""
        return True

    def extract_client_metadata(self, request: JsonRequest) -> dict[str, Any]:
        """What is not offered is replaced instead of refused, as RFC 7591 allows, and the reply says so."""
        asked = request.payload.data
        # Another site's page can send other types without asking, and so use up its visitor's registrations.
        if not flask.request.is_json or not isinstance(asked, dict):
            raise InvalidClientMetadataError("Send a JSON object, as application/json.")
        name, method = asked.get("client_name"), asked.get("token_endpoint_auth_method")
        return {
            "client_name": usable_name(name if isinstance(name, str) else ""),
            "redirect_uris": _checked_redirects(asked.get("redirect_uris")),
            "token_endpoint_auth_method": method if method in SECRET_METHODS else "none",
            "grant_types": GRANT_TYPES,
            "response_types": ["code"],
        }

    def generate_client_id(self, request: JsonRequest) -> str:
        return new_client_id()

    def generate_client_secret(self, request: JsonRequest, client_metadata: dict[str, Any] | None = None) -> str | None:
        return new_client_secret() if self.needs_client_secret(client_metadata or {}) else None

    def save_client(
        self, client_info: dict[str, Any], client_metadata: dict[str, Any], request: JsonRequest
    ) -> AuthlibClient:
        secret = client_info.get("client_secret")
        client = OAuthClient(
            id=client_info["client_id"],
            name=client_metadata["client_name"],
            redirect_uris=tuple(client_metadata["redirect_uris"]),
            secret_hash=token_hash(secret) if secret else None,
        )
        register_client(service().ledger, client, flask.request.remote_addr or "")
        return AuthlibClient(client)


def _checked_redirects(uris: object) -> list[str]:
    if not isinstance(uris, list) or not 0 < len(uris) <= REDIRECTS_PER_CLIENT:
        raise InvalidRedirectURIError(f"'redirect_uris' must list 1 to {REDIRECTS_PER_CLIENT} addresses.")
    for position, uri in enumerate(uris, start=1):
        if not isinstance(uri, str) or not is_allowed_redirect(uri):
            raise InvalidRedirectURIError(
                f"Redirect {position} must be https://, http:// on loopback, or a scheme that is the app's own, "
                f"with no user name or fragment, in at most {REDIRECT_CHARS} ASCII characters."
            )
    return uris
