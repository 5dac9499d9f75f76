"""Mending the rows of proposals that a replay leaves alone, as `claims.py` does for claims."""

from ...ledger.domain.proposal import proposal_aggregate
from ...ledger.store.engines.database import Database
from ...ledger.store.log import Log
from ...ledger.store.mapper import to_event
from ...ledger.store.tables.proposals import PROPOSALS, proposal_rows_after
from .generations import locked

_UNFOUNDED = (
    "SELECT id FROM proposals WHERE account = ? AND NOT EXISTS (SELECT 1 FROM events "
    "WHERE events.account = proposals.account AND events.seq = proposals.seq AND aggregate = 'proposal/' || id)"
)


def mend_proposals(database: Database, account_id: str) -> None:
    """Replace each row that cites another's event by the log's own, or else delete it. The log must have verified."""
    for (number,) in database.rows(_UNFOUNDED, [account_id]):
        with locked(database, account_id) as (transaction, _):
            transaction.run("DELETE FROM proposals WHERE account = ? AND id = ?", [account_id, number])
            if record := Log(transaction, account_id).last_of(proposal_aggregate(number)):
                transaction.put(PROPOSALS, proposal_rows_after(account_id, to_event(record), record.seq))
