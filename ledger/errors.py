"""Refusals: typed exceptions that each surface turns into its own kind of output."""

from typing import ClassVar


class FieldName(str):
    """A field's name among a refusal's values. Pages show the field's label in its place."""


class Refusal(Exception):
    """A request that was understood and declined. Nothing was written.

    The template and its values stay apart, so that the pages can translate the message. `field` is the input
    at fault; to mention it in the message, also pass it as `name`.
    """

    code: ClassVar[str]
    status: ClassVar[int]
    retry_after: int | None = None

    def __init__(self, template: str, /, *, field: str | None = None, name: object = None, **values: object) -> None:
        if name is not None:
            values["name"] = FieldName(name) if name == field else name
        super().__init__(template % values if values else template)
        self.template = template
        self.values = values
        self.fields = {field: str(self)} if field else {}


class Invalid(Refusal):
    code, status = "invalid_request", 400


class KeyTaken(Invalid):
    """Another memory holds this key in the same scope and project."""


class NameJustGiven(Invalid):
    """A name that no project had when it was looked up has since been given to one."""


class Unauthenticated(Refusal):
    status = 401


class InvalidKey(Unauthenticated):
    code = "invalid_key"


class ConnectionRevoked(Unauthenticated):
    code = "connection_revoked"


class ConnectionExpired(Unauthenticated):
    code = "connection_expired"


class MembershipExpired(Refusal):
    code, status = "membership_expired", 403


class AccountDisabled(Refusal):
    code, status = "account_disabled", 403


class Forbidden(Refusal):
    code, status = "forbidden", 403


class MemoryLocked(Refusal):
    code, status = "locked", 403


class KeyUnavailable(Refusal):
    code, status = "key_unavailable", 403


class LimitReached(Refusal):
    code, status = "limit_reached", 403


class NotFound(Refusal):
    code, status = "not_found", 404


class Stale(Refusal):
    """The change was made against a version that is no longer the latest."""

    code, status = "revision_conflict", 409


class NoMatch(Refusal):
    """An edit's old text is not in the memory."""

    code, status = "no_match", 409


class SeveralMatches(Refusal):
    code, status = "several_matches", 409


class RequestKeyReused(Refusal):
    code, status = "request_key_reused", 409


class TooLarge(Refusal):
    code, status = "too_large", 413


class SecretDetected(Refusal):
    code, status = "secret_detected", 422


class RateLimited(Refusal):
    code, status = "rate_limited", 429

    def __init__(self, template: str, /, *, seconds: int, **values: object) -> None:
        super().__init__(template, field=None, seconds=seconds, **values)
        self.retry_after = seconds


class Unavailable(Refusal):
    """The store cannot serve now. `cause` is for the operator; callers get only the message."""

    code, status = "unavailable", 503
    retry_after = 1

    def __init__(self, template: str, /, *, cause: str, **values: object) -> None:
        super().__init__(template, field=None, **values)
        self.cause = cause


class Unfinished(Refusal):
    """Long work stopped part of the way. Unlike other refusals, it leaves what was saved before."""

    code, status = "unavailable", 503


class Damaged(Refusal):
    """Stored or exported data is not what the ledger wrote."""

    code, status = "unavailable", 503
    retry_after = 60


class Misconfigured(Refusal):
    """A setting, folder or database that the operator must mend."""

    code, status = "unavailable", 503
    retry_after = 60
