"""The other agents that were given what is being undone. They may have acted on it, or copied it."""

from dataclasses import dataclass

from memoledger.ledger.domain.connection import ConnectionState
from memoledger.ledger.store.log import Log
from memoledger.ledger.store.reads.table import receivers
from memoledger.ledger.store.tables.connections import list_connections

from .reversal import Reversal
from .selection import Selection


@dataclass(frozen=True)
class Recipient:
    connection: ConnectionState
    last_at: str
    title_only: bool


def recipients(log: Log, selection: Selection, reversals: list[Reversal]) -> dict[int, list[Recipient]]:
    """By memory, for the memories that have any."""
    others = {one.id: one for one in list_connections(log.reader, log.account) if one.id != selection.connection}
    found = {
        reversal.current.id: [
            Recipient(others[receiver.connection], receiver.last_at, receiver.title_only)
            for receiver in receivers(log.reader, log.account, reversal.current.id, reversal.revisions)
            if receiver.connection in others
        ]
        for reversal in reversals
        if reversal.revisions
    }
    return {memory: given for memory, given in found.items() if given}
