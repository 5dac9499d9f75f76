"""The last time that each account went back to an earlier state: by a restore, or when a loss was accepted.

Agents may still hold revisions from the part that is gone. If one were given out again, a save that names it would
overwrite a text that its agent never saw. So for a day, new revisions start above all that can have been lost.
"""

from dataclasses import astuple, dataclass
from datetime import datetime, timedelta

from memoledger.ledger.store.engines.database import Reader, Table, Transaction

ROLLBACKS = Table("rollbacks", ("account", "time", "backup_time", "revision_floor"), 1, replace_if="TRUE")
_SKIPPED_REVISIONS = 1_000
_SKIPPING_LASTS = timedelta(days=1)


@dataclass(frozen=True)
class Rollback:
    time: str
    backup_time: str | None
    """When the restored backup was made. None if the operator accepted a loss."""
    revision_floor: int

    def floor_at(self, now: datetime) -> int:
        """The number that a new revision must be above."""
        return self.revision_floor if now < datetime.fromisoformat(self.time) + _SKIPPING_LASTS else 0


def read_rollback(reader: Reader, account_id: str) -> Rollback | None:
    row = reader.row("SELECT time, backup_time, revision_floor FROM rollbacks WHERE account = ?", [account_id])
    return Rollback(*row) if row else None


def record_rollback(
    transaction: Transaction, account_id: str, now: str, backup_time: str | None, highest_revision: int
) -> None:
    """`highest_revision` is the highest that is known to have been given out, in what is gone or in what is left."""
    earlier = read_rollback(transaction, account_id)
    floor = max(highest_revision, earlier.revision_floor if earlier else 0) + _SKIPPED_REVISIONS
    transaction.put(ROLLBACKS, [(account_id, *astuple(Rollback(now, backup_time, floor)))])
