"""Events that were cut from the end of a log: finding what they left behind, and accepting that they are gone.

If the account's head was set back too, such a log verifies. The views and the data keys still know better.
"""

from memoledger.ledger.domain.account_log import AccountLog
from memoledger.ledger.domain.event import Actor
from memoledger.ledger.identity.keys import new_connection_key
from memoledger.ledger.store.engines.database import Reader, Transaction
from memoledger.ledger.store.log import Log
from memoledger.ledger.store.tables.accounts import lock_account, update_standing
from memoledger.ledger.store.tables.claims import highest_revision
from memoledger.ledger.store.tables.connections import insert_connection, list_connections, update_connection
from memoledger.ledger.store.tables.rollbacks import record_rollback
from memoledger.ledger.store.unit_of_work import Ledger, UnitOfWork

from .findings import Difference
from .rows import logged_counts

_KEYS_WITHOUT_EVENTS = (
    "FROM data_keys WHERE account = ? AND NOT EXISTS "
    "(SELECT 1 FROM events WHERE events.account = data_keys.account AND events.aggregate = data_keys.aggregate)"
)
_MEMORIES_AHEAD = (
    "SELECT 'memory/' || id FROM view_current WHERE generation = ? AND version > "
    "coalesce((SELECT max(version) FROM events WHERE account = ? AND aggregate = 'memory/' || id), 0)"
)


def losses(snapshot: Transaction, account: AccountLog) -> list[Difference]:
    """The aggregates that are known to have had a later event than the log holds."""
    queries: dict[str, tuple[str, list[object]]] = {
        "data_keys": (f"SELECT aggregate {_KEYS_WITHOUT_EVENTS}", [account.id]),
        "view_current": (_MEMORIES_AHEAD, [account.generation, account.id]),
        "proposals": (
            "SELECT 'proposal/' || id FROM proposals WHERE account = ? AND seq > ?",
            [account.id, account.seq],
        ),
    }
    present = snapshot.table_names().intersection(queries)
    ahead = {aggregate for table in present for (aggregate,) in snapshot.rows(*queries[table])}
    return [Difference("", aggregate, "has lost an event") for aggregate in sorted(ahead)]


def furthest_known(reader: Reader) -> dict[str, tuple[str, int]]:
    """For each account's id, the latest time and the highest position that any row says its log has reached."""
    sql = (
        "SELECT account, max(time), max(seq) FROM (SELECT id AS account, head_time AS time, seq FROM accounts "
        "UNION ALL SELECT account, '', seq FROM events UNION ALL SELECT account, '', seq FROM claims "
        "UNION ALL SELECT account, '', seq FROM proposals) positions GROUP BY account"
    )
    return {account_id: (time, seq) for account_id, time, seq in reader.rows(sql)}


def accept_log(ledger: Ledger, account_id: str, actor: Actor) -> None:
    """Make the rows say what the log says. The log must have verified, and a rebuild must follow.

    What the rows alone show as disabled or revoked stays so, and gets its event.
    """
    with ledger.database.transaction() as transaction:
        before, log = lock_account(transaction, account_id), Log(transaction, account_id)
        if losses(transaction, before.log):
            record_rollback(transaction, account_id, ledger.now(), None, highest_revision(transaction, account_id))
        transaction.run(f"DELETE {_KEYS_WITHOUT_EVENTS}", [account_id])
        for column, count in logged_counts(log).items():
            transaction.run(f"UPDATE accounts SET {column} = ? WHERE id = ?", [count, account_id])
        work = UnitOfWork(ledger, transaction, lock_account(transaction, account_id), actor)
        account = work.aggregates.account()
        update_standing(transaction, account_id, account.standing)
        account.set_disabled(work.attribution, account.standing.disabled or before.disabled)
        work.save(account)
        _reset_connections(work)
        work.flush()


def _reset_connections(work: UnitOfWork) -> None:
    account_id, logged = work.account.id, work.log.connection_numbers()
    rows = {row.id: row for row in list_connections(work.transaction, account_id)}
    for number in rows.keys() - logged:
        work.transaction.run("DELETE FROM connections WHERE account = ? AND id = ?", [account_id, number])
    for number in sorted(logged):
        connection = work.aggregates.connection(number)
        if number not in rows:  # Its key is lost with its row. Rotating gives a new one.
            insert_connection(work.transaction, account_id, connection.state, new_connection_key())
            continue
        update_connection(work.transaction, account_id, connection.state)
        if rows[number].revoked_at:
            connection.revoke(work.attribution)
            work.save(connection)
