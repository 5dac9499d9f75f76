"""Repairing the rows of `claims` and `proposals` that a replay cannot correct.

These tables have no generations: a replay writes their rows again, and never replaces a later one. So it misses a row
that no event wrote, and one that cites a later position than its own.
"""

from memoledger.ledger.audit.verify import follow_stored_chain, require_head
from memoledger.ledger.domain.account_log import EMPTY_LOG, Head
from memoledger.ledger.domain.proposal import proposal_aggregate
from memoledger.ledger.store.engines.database import Database, Row
from memoledger.ledger.store.log import Log
from memoledger.ledger.store.mapper import to_event
from memoledger.ledger.store.tables.claims import CLAIMS, claim_row, claims_after
from memoledger.ledger.store.tables.proposals import PROPOSALS, proposal_rows_after

from .generations import locked

# `replace` is the search for a substring that both engines have. The pattern finds `claim` and `old_claim`.
# It is not a join, for which PostgreSQL might read the whole log for each claim while its statistics are out of date.
_UNFOUNDED_CLAIMS = (
    "SELECT claim FROM claims WHERE account = ? AND coalesce("
    """(SELECT replace(details, 'claim":"' || claim || '"', '') = details FROM events """
    "WHERE events.account = claims.account AND events.seq = claims.seq), TRUE)"
)
_UNFOUNDED_PROPOSALS = (
    "SELECT id FROM proposals WHERE account = ? AND NOT EXISTS (SELECT 1 FROM events "
    "WHERE events.account = proposals.account AND events.seq = proposals.seq AND aggregate = 'proposal/' || id)"
)


def repair_claims(database: Database, account_id: str) -> None:
    """Replace each claim that the event at its position did not set by the log's own, or else delete it.

    Nothing changes unless the whole log verifies, since such a claim may be the only trace of a lost event.
    """
    unfounded = {claim for (claim,) in database.rows(_UNFOUNDED_CLAIMS, [account_id])}
    if not unfounded:
        return
    true_rows: dict[str, Row] = {}

    def read_on(log: Log, head: Head) -> Head:
        for record in follow_stored_chain(log, head):
            head = record.head
            for claim in claims_after(to_event(record)):
                if claim.hash in unfounded:
                    true_rows[claim.hash] = claim_row(account_id, claim, record.seq)
        return head

    reached = read_on(Log(database, account_id), EMPTY_LOG)
    with locked(database, account_id) as (transaction, account):
        require_head(account, read_on(Log(transaction, account_id), reached))
        for claim in unfounded:
            transaction.run("DELETE FROM claims WHERE account = ? AND claim = ?", [account_id, claim])
        transaction.put(CLAIMS, list(true_rows.values()))


def repair_proposals(database: Database, account_id: str) -> None:
    """Replace each row that cites another's event by the log's own, or else delete it. The log must have verified."""
    for (number,) in database.rows(_UNFOUNDED_PROPOSALS, [account_id]):
        with locked(database, account_id) as (transaction, _):
            transaction.run("DELETE FROM proposals WHERE account = ? AND id = ?", [account_id, number])
            if record := Log(transaction, account_id).last_of(proposal_aggregate(number)):
                transaction.put(PROPOSALS, proposal_rows_after(account_id, to_event(record), record.seq))
