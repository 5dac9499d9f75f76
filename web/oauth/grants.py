"""The code grant, the refresh grant and revocation. Authlib checks each request, and one command carries it out."""

from typing import Any

from authlib.oauth2.rfc6749 import (
    AuthorizationCodeGrant,
    InvalidGrantError,
    JsonResponse,
    OAuth2Request,
    RefreshTokenGrant,
)
from authlib.oauth2.rfc7009 import RevocationEndpoint
from authlib.oauth2.rfc7636 import CodeChallenge

from memoledger.ledger.commands.authorize import Code, give_consent, redeem_code, refresh_tokens, revoke_token
from memoledger.ledger.identity import oauth_tokens
from memoledger.ledger.identity.oauth_tokens import Consent, TokenPair
from memoledger.web.visit import service

from .client import AUTH_METHODS, AuthlibClient, Credential


class S256Challenge(CodeChallenge):
    SUPPORTED_CODE_CHALLENGE_METHOD = ["S256"]  # noqa: RUF012 - Authlib's declaration

    def is_code_challenge_required(self, request: OAuth2Request[Any, Any]) -> bool:
        """Authlib would excuse a client that has a secret."""
        return True


class CodeGrant(AuthorizationCodeGrant[AuthlibClient, Any, Credential]):
    TOKEN_ENDPOINT_AUTH_METHODS = AUTH_METHODS

    def generate_authorization_code(self) -> str:
        return oauth_tokens.new_code()

    def save_authorization_code(self, code: str, request: OAuth2Request[AuthlibClient, Any]) -> None:
        """The request's user is the member's `Approval`."""
        issued = Code(code, request.payload.data["code_challenge"], request.payload.redirect_uri)
        give_consent(service().ledger, request.user, request.client.registered, issued)

    def query_authorization_code(self, code: str, client: AuthlibClient) -> Credential | None:
        """A used code is found too. So only a replay with the right verifier revokes, and not anyone who saw it."""
        found = _credential(oauth_tokens.consent_of_code(service().database, code))
        return found if found and found.check_client(client) else None

    def create_token_response(self) -> JsonResponse:
        pair = redeem_code(service().ledger, self.request.authorization_code.consent, self.request.form["code"])
        return _token_response(pair, "The code was used or has expired, or its connection has ended. Sign in again.")


class RefreshGrant(RefreshTokenGrant[AuthlibClient, Any, Credential]):
    TOKEN_ENDPOINT_AUTH_METHODS = AUTH_METHODS

    def authenticate_refresh_token(self, refresh_token: str) -> Credential | None:
        return _refresh_credential(refresh_token)

    def create_token_response(self) -> JsonResponse:
        pair = refresh_tokens(service().ledger, self.request.refresh_token.consent, self.request.form["refresh_token"])
        return _token_response(pair, "The refresh token was already used, or its connection has ended. Sign in again.")


class Revocation(RevocationEndpoint[AuthlibClient, Any, Credential]):
    CLIENT_AUTH_METHODS = AUTH_METHODS

    def query_token(self, token_string: str, token_type_hint: str) -> Credential | None:
        """Authlib asks for each type in turn."""
        if token_type_hint == "refresh_token":
            return _refresh_credential(token_string)
        return _credential(oauth_tokens.consent_of_access_token(service().database, token_string))

    def revoke_token(self, token: Credential, request: OAuth2Request[AuthlibClient, Any]) -> None:
        revoke_token(service().ledger, token.consent, request.form["token"])


def _credential(consent: Consent | None) -> Credential | None:
    return Credential(consent) if consent else None


def _refresh_credential(token: str) -> Credential | None:
    return _credential(oauth_tokens.consent_of_refresh_token(service().database, token))


def _token_response(pair: TokenPair | None, why_not: str) -> JsonResponse:
    if pair is None:
        raise InvalidGrantError(why_not)
    return JsonResponse({"token_type": "Bearer", **vars(pair)})
