"""Remembering what is known of each log: its last verification, and the checkpoints that it contradicts."""

from contextlib import suppress

from ..errors import Damaged, Unavailable
from ..store.engines.database import Database, Reader
from ..store.tables.findings import Finding, SignedHead, delete_finding, read_findings, record_finding
from ..store.unit_of_work import Ledger

VERIFY = "verify"
_REWRITE = "rewrite"
_MOST_REWRITES = 5
_BRIEF_WAIT_SECONDS = 1


def note_damage(ledger: Ledger, account_id: str, damage: Damaged) -> None:
    """Record damage that was met outside a verification. An earlier failure stays: it may name an earlier event."""
    with suppress(Unavailable):  # The database may be read-only, and the caller reports the damage in any case.
        earlier = read_findings(ledger.database, VERIFY).get(account_id)
        if earlier is None or earlier.state != "failed":
            finding = Finding(ledger.now(), "failed", problem=damage)
            record_finding(ledger.database, account_id, VERIFY, finding, _BRIEF_WAIT_SECONDS)


def proven_rewrites(reader: Reader) -> dict[str, list[SignedHead]]:
    """For each account, the checkpoints that its log was found to contradict."""
    rewrites: dict[str, list[SignedHead]] = {}
    for finding in read_findings(reader, _REWRITE).values():
        if finding.checkpoint:
            rewrites.setdefault(finding.checkpoint.account, []).append(finding.checkpoint)
    return rewrites


def record_rewrite(ledger: Ledger, signed: SignedHead, own_key: str | None) -> None:
    """Keep a contradicted checkpoint, up to a few for an account.

    Anyone can sign with a key of their own, so those are counted apart, and cannot crowd out the installation's.
    """
    kept = proven_rewrites(ledger.database).get(signed.account, [])
    alike = [other for other in kept if (other.public_key == own_key) == (signed.public_key == own_key)]
    if len(alike) < _MOST_REWRITES:
        record_finding(ledger.database, _subject(signed), _REWRITE, Finding(ledger.now(), "failed", checkpoint=signed))


def forget_rewrite(database: Database, signed: SignedHead) -> None:
    delete_finding(database, _subject(signed), _REWRITE)


def _subject(signed: SignedHead) -> str:
    return f"{signed.account} {signed.hash} {signed.seq} {signed.public_key}"
