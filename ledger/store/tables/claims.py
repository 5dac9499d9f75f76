"""The table of claims, which the events yield."""

from collections.abc import Sequence

from memoledger.ledger.domain.claim import Claim
from memoledger.ledger.domain.event import Event
from memoledger.ledger.domain.memory_events import Erased, MemoryEvent, Relocated
from memoledger.ledger.sealing import keyed_hash
from memoledger.ledger.store.engines.database import Reader, Row, Table

# A rebuild puts old claims again while saves go on, so an earlier one never replaces a later one.
_IS_NEWER = (
    "excluded.seq >= claims.seq AND (excluded.seq, excluded.memory, excluded.revision, excluded.held) "
    "<> (claims.seq, claims.memory, claims.revision, claims.held)"
)
CLAIMS = Table("claims", ("account", "claim", "memory", "revision", "held", "seq"), 2, replace_if=_IS_NEWER)


def claim_hash(secret: bytes, scope: str, project_key: str | None, memory_key: str) -> str:
    return keyed_hash(secret, "claim", scope, project_key or "", memory_key)


def read_claims(reader: Reader, account: str, hashes: Sequence[str]) -> list[Claim]:
    """The claim for each hash; that of a key never used is free, at revision 0."""
    # With IN or a join, a plan that PostgreSQL made while the table was small would read all of the account's claims.
    lookups = ", ".join(
        f"(SELECT {column} FROM claims WHERE account = ? AND claim = hash)" for column in ("memory", "revision", "held")
    )
    wanted = ", ".join(["(CAST(? AS TEXT))"] * len(hashes))
    sql = f"WITH wanted (hash) AS (VALUES {wanted}) SELECT hash, {lookups} FROM wanted"
    found = {
        claimed: Claim(claimed, memory or 0, revision or 0, bool(held))
        for claimed, memory, revision, held in reader.rows(sql, [*hashes, account, account, account])
    }
    return [found[claimed] for claimed in hashes]


def highest_revision(reader: Reader, account: str) -> int:
    return int(reader.value("SELECT max(revision) FROM claims WHERE account = ?", [account]) or 0)


def claims_after(event: Event) -> list[Claim]:
    """The claims that an event sets."""
    if not isinstance(event, MemoryEvent):
        return []
    claim = Claim(event.claim, event.memory, event.revision, held=not isinstance(event, Erased))
    if isinstance(event, Relocated):
        return [Claim(event.old_claim, event.memory, event.old_revision, held=False), claim]
    return [claim]


def claim_row(account: str, claim: Claim, seq: int) -> Row:
    """`seq` is the position of the event that set the claim."""
    return account, claim.hash, claim.memory, claim.revision, claim.held, seq
