"""Throttling password guesses and OAuth registrations, in the database so that every host counts the same."""

import math
from collections.abc import Callable
from datetime import datetime, timedelta

from memoledger.ledger.clock import stamp
from memoledger.ledger.domain.user import folded_name
from memoledger.ledger.errors import RateLimited
from memoledger.ledger.sealing import token_hash
from memoledger.ledger.store.unit_of_work import Ledger

WINDOW = timedelta(minutes=15)
# The first is tight. The others are looser, so that a stranger cannot easily lock a member out.
PER_NAME_AND_ADDRESS, PER_ADDRESS, PER_NAME = 10, 50, 100
REGISTRATIONS_PER_ADDRESS = 30

# A window that ends much later than a new one would was opened by a clock that was ahead.
_IN_WINDOW = "attempts.expires_at > ? AND attempts.expires_at < ?"
_COUNT = (
    "INSERT INTO attempts (subject, failures, expires_at) VALUES (?, 1, ?) ON CONFLICT (subject) DO UPDATE SET "
    f"failures = CASE WHEN {_IN_WINDOW} THEN attempts.failures + 1 ELSE 1 END, "
    f"expires_at = CASE WHEN {_IN_WINDOW} THEN attempts.expires_at ELSE excluded.expires_at END "
    "RETURNING failures, expires_at"
)


class Attempt:
    """One try at a password. It counts as a failure until it has succeeded, so that parallel guesses gain nothing.

    A name's failures count against the password that it has, so a new password lifts its limits on every host and
    for every address. An address's own limit stays: otherwise a guesser could clear it through an account of theirs.
    """

    def __init__(self, ledger: Ledger, name: str, password_hash: str | None, address: str) -> None:
        self._ledger = ledger
        target = f"{password_hash} {folded_name(name[:200])}"
        limits = {
            f"{address} {target}": PER_NAME_AND_ADDRESS,
            f"address {address}": PER_ADDRESS,
            f"name {target}": PER_NAME,
        }
        # Hashed, because people type passwords into the name box. Sorted, so that row locks cannot cross.
        self._limits = sorted((token_hash(subject), limit) for subject, limit in limits.items())

    def begin(self) -> None:
        _count(self._ledger, self._limits, _too_many_failures)

    def succeed(self) -> None:
        with self._ledger.database.transaction() as transaction:
            for subject, _ in self._limits:
                transaction.run("UPDATE attempts SET failures = failures - 1 WHERE subject = ?", [subject])


def count_registration(ledger: Ledger, address: str) -> None:
    _count(ledger, [(token_hash(f"registration {address}"), REGISTRATIONS_PER_ADDRESS)], _too_many_registrations)


def _count(ledger: Ledger, limits: list[tuple[str, int]], refusal: Callable[[int], RateLimited]) -> None:
    """Count one for each subject; or, if that would pass a limit, raise the refusal for the seconds that are left."""
    now = ledger.clock()
    window = (stamp(now), stamp(now + 2 * WINDOW))
    with ledger.database.transaction() as transaction:
        for subject, limit in limits:
            ((count, until),) = transaction.rows(_COUNT, [subject, stamp(now + WINDOW), *window, *window])
            if count > limit:
                raise refusal(int((datetime.fromisoformat(until) - now).total_seconds()) + 1)
    with ledger.database.transaction() as transaction:
        transaction.run("DELETE FROM attempts WHERE expires_at < ?", [stamp(now - WINDOW)])


def _too_many_failures(seconds: int) -> RateLimited:
    return RateLimited(
        "Too many failed attempts. Try again in %(minutes)d minutes.", seconds=seconds, minutes=math.ceil(seconds / 60)
    )


def _too_many_registrations(seconds: int) -> RateLimited:
    return RateLimited("Too many clients registered from this address. Retry in %(seconds)d seconds.", seconds=seconds)
