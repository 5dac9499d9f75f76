"""Each account's one verdict. Verifying, checking and rebuilding all write it, and every surface shows it."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from memoledger.ledger.domain.user import User
from memoledger.ledger.errors import Damaged, Unavailable
from memoledger.ledger.store.engines.database import Database, Reader
from memoledger.ledger.store.unit_of_work import Ledger

from .findings import Finding, SignedHead, delete_finding, read_findings, record_finding

VERIFY = "verify"
REWRITE = "rewrite"
_MOST_REWRITES = 5
_MOST_KEPT_DIFFERENCES = 10
_BRIEF_WAIT_SECONDS = 1
_PATIENCE_SECONDS = 120


@dataclass(frozen=True)
class Verdict:
    account: User
    finding: Finding | None
    """What was found last, if anything has looked."""
    rewrites: Sequence[SignedHead]
    """The checkpoints that the log contradicts. Nothing can mend that, so it is reported and blocks nothing."""

    @property
    def has_failed(self) -> bool:
        return self.finding is not None and self.finding.state == "failed"

    @property
    def is_troubled(self) -> bool:
        return self.has_failed or bool(self.rewrites)

    @property
    def is_damaged(self) -> bool:
        """Whether the log itself does not verify."""
        return self.finding is not None and self.finding.problem is not None

    @property
    def has_lost_events(self) -> bool:
        return self.finding is not None and any(one.is_loss for one in self.finding.differences)

    @property
    def needs_accepting(self) -> bool:
        """Whether something differs that a rebuild mends only once the operator accepts the log as it is."""
        return self.finding is not None and not all(one.is_in_views for one in self.finding.differences)


def read_verdicts(reader: Reader, accounts: Sequence[User]) -> list[Verdict]:
    findings, rewrites = read_findings(reader, VERIFY), _proven_rewrites(reader)
    return [Verdict(account, findings.get(account.id), rewrites.get(account.id, [])) for account in accounts]


def pass_verdict(ledger: Ledger, account: User, finding: Finding, own_key: str | None) -> Verdict:
    """Record a finding. A checkpoint that the log contradicts is kept until the log verifies and leads to it again."""
    database, log = ledger.database, ledger.log(account.id)
    given, known = finding.checkpoint, _proven_rewrites(database).get(account.id, [])
    mended = [signed for signed in known if not finding.problem and log.hash_at(signed.seq) == signed.hash]
    proven = [given] if given and given not in known and log.hash_at(given.seq) != given.hash else []
    kept = finding.differences[:_MOST_KEPT_DIFFERENCES]
    shortened = replace(finding, differences=kept, unlisted=finding.unlisted + len(finding.differences) - len(kept))
    with suppress(Unavailable):  # An auditor's access to the database may be read-only.
        record_finding(database, account.id, VERIFY, shortened, _PATIENCE_SECONDS)
        for signed in proven:
            # Anyone can sign with a key of their own, so those are counted apart, and cannot crowd out ours.
            alike = [other for other in known if (other.public_key == own_key) == (signed.public_key == own_key)]
            if len(alike) < _MOST_REWRITES:
                keep_rewrite(database, signed, finding.time)
        for signed in mended:
            forget_rewrite(database, signed)
    return Verdict(account, finding, [signed for signed in known + proven if signed not in mended])


def note_damage(ledger: Ledger, account_id: str, damage: Damaged) -> None:
    """Record damage that was met outside a verification. An earlier failure stays: it may name an earlier event."""
    with suppress(Unavailable):  # The database may be read-only, and the caller reports the damage in any case.
        earlier = read_findings(ledger.database, VERIFY).get(account_id)
        if earlier is None or earlier.state != "failed":
            finding = Finding(ledger.now(), "failed", problem=damage)
            record_finding(ledger.database, account_id, VERIFY, finding, _BRIEF_WAIT_SECONDS)


def keep_rewrite(database: Database, signed: SignedHead, found_at: str) -> None:
    record_finding(database, _subject(signed), REWRITE, Finding(found_at, "failed", checkpoint=signed))


def forget_rewrite(database: Database, signed: SignedHead) -> None:
    delete_finding(database, _subject(signed), REWRITE)


def _proven_rewrites(reader: Reader) -> dict[str, list[SignedHead]]:
    rewrites: dict[str, list[SignedHead]] = {}
    for finding in read_findings(reader, REWRITE).values():
        if finding.checkpoint:
            rewrites.setdefault(finding.checkpoint.account, []).append(finding.checkpoint)
    return rewrites


def _subject(signed: SignedHead) -> str:
    return f"{signed.account} {signed.hash} {signed.seq} {signed.public_key}"
