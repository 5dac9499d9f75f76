"""Authlib's authorization server, wired to our clients, grants and issuer."""

from collections.abc import Sequence
from typing import Any

import flask
from authlib.integrations.flask_oauth2 import AuthorizationServer
from authlib.oauth2.rfc6749 import (
    AuthorizationEndpointMixin,
    InvalidClientError,
    OAuth2Error,
    OAuth2Payload,
    OAuth2Request,
    TokenEndpointMixin,
)
from authlib.oauth2.rfc9207 import IssuerParameter
from werkzeug.datastructures import MultiDict

from memoledger.ledger.identity.oauth_clients import find_client
from memoledger.web.visit import service

from . import paths
from .client import AuthlibClient
from .grants import CodeGrant, RefreshGrant, Revocation, S256Challenge
from .issuer import Issuer
from .registration import Registration


class InvalidTargetError(OAuth2Error):
    error = "invalid_target"


class _Parameters(OAuth2Payload):
    """Blank ones count as absent. `scope` is dropped: the member decides what a client may do, whatever it asks for."""

    def __init__(self, sent: MultiDict[str, str]) -> None:
        self._kept = MultiDict([(name, value) for name, value in sent.items(multi=True) if value and name != "scope"])

    @property
    def data(self) -> MultiDict[str, str]:
        return self._kept

    @property
    def datalist(self) -> dict[str, list[str]]:
        return dict(self._kept.lists())


class _Request(OAuth2Request[AuthlibClient, Any]):
    """The current request, at the issuer's address. That is what Authlib's check for HTTPS must see behind a proxy."""

    def __init__(self, issuer: Issuer) -> None:
        sent = flask.request
        super().__init__(sent.method, issuer.url + sent.path, headers=sent.headers)
        # The consent form cannot alter the client's request, and a token cannot be sent in an address.
        self.payload = _Parameters(sent.args if sent.path == paths.AUTHORIZE else sent.form)

    @property
    def form(self) -> MultiDict[str, str]:
        return flask.request.form


class _NamedIssuer(IssuerParameter):
    def __init__(self, issuer: Issuer) -> None:
        self._url = issuer.url

    def get_issuer(self) -> str:
        return self._url


class OAuthServer(AuthorizationServer[AuthlibClient, Any]):
    def __init__(self, issuer: Issuer) -> None:
        super().__init__()
        self.issuer = issuer
        self.register_grant(CodeGrant, [S256Challenge(), self._check_resource_of_consent])
        self.register_grant(RefreshGrant)
        self.register_endpoint(Registration)
        self.register_endpoint(Revocation)
        self.register_extension(_NamedIssuer(issuer))

    def query_client(self, client_id: str) -> AuthlibClient | None:
        found = find_client(service().database, client_id, service().ledger.now())
        return AuthlibClient(found) if found else None

    def authenticate_client(
        self, request: OAuth2Request[AuthlibClient, Any], methods: Sequence[str], endpoint: str = "token"
    ) -> AuthlibClient:
        """Authlib would answer 400 for an unknown client, but it is on 401 that clients register again."""
        try:
            return super().authenticate_client(request, methods, endpoint)
        except InvalidClientError as error:
            error.status_code = 401
            raise

    def create_oauth2_request(self, request: Any) -> Any:
        return _Request(self.issuer)

    def get_token_grant(self, request: OAuth2Request[AuthlibClient, Any]) -> TokenEndpointMixin[AuthlibClient, Any]:
        self._check_resource(request)
        return super().get_token_grant(request)

    def _check_resource_of_consent(self, grant: AuthorizationEndpointMixin[AuthlibClient, Any]) -> None:
        """At this step the redirect has been checked, so that the error can go to the client."""
        step = grant.validate_authorization_request_payload
        grant.register_hook(lambda *_: self._check_resource(grant.request), after=step)

    def _check_resource(self, request: OAuth2Request[AuthlibClient, Any]) -> None:
        if not all(map(self.issuer.owns, request.payload.datalist.get("resource", []))):
            raise InvalidTargetError(f"This server gives tokens only for {self.issuer.url}/mcp.")
