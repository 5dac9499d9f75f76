"""The table of proposals, which the events yield as they do claims. It holds no text: that is read from the log."""

from collections.abc import Sequence
from dataclasses import astuple, dataclass, replace

from memoledger.ledger.domain.event import Event
from memoledger.ledger.domain.proposal import (
    PENDING,
    Approved,
    ProposalEvent,
    ProposalState,
    Proposed,
    Rejected,
    proposal_aggregate,
)
from memoledger.ledger.errors import Damaged, NotFound
from memoledger.ledger.limits import LARGEST_INTEGER
from memoledger.ledger.store.engines.database import Reader, Row, Table
from memoledger.ledger.store.log import BATCH, Log
from memoledger.ledger.store.mapper import to_event
from memoledger.ledger.store.recorder import missing_event, require_erasure

_STATE_COLUMNS = ("id", "connection", "claim", "memory", "status", "erased")
# A rebuild puts old rows again while decisions go on, so an earlier one never replaces a later one.
PROPOSALS = Table("proposals", ("account", *_STATE_COLUMNS, "seq"), 2, replace_if="excluded.seq >= proposals.seq")


def proposal_row(account: str, state: ProposalState, seq: int) -> Row:
    """`seq` is the position of the proposal's last event."""
    return account, *astuple(state), seq


def proposal_rows_after(account: str, event: Event, seq: int) -> list[Row]:
    return [proposal_row(account, event.state, seq)] if isinstance(event, ProposalEvent) else []


@dataclass(frozen=True)
class ProposalDetails:
    state: ProposalState
    made: Proposed | None = None
    """Without its text if it was erased, and None if it is damaged."""
    decision: Approved | Rejected | None = None
    damage: Damaged | None = None


@dataclass(frozen=True)
class Proposals:
    """Reading one account's proposals."""

    log: Log

    def get(self, number: int) -> ProposalState:
        found = self._select("id = ?", number)
        if not found:
            raise NotFound("There is no proposal %(number)d.", number=number)
        return found[0]

    def next_number(self) -> int:
        number = 1 + (self.log.reader.value("SELECT max(id) FROM proposals WHERE account = ?", [self.log.account]) or 0)
        while self.log.last_version(proposal_aggregate(number)):  # Its row was lost, until the next rebuild.
            number += 1
        return int(number)

    def pending(self, *, after: int = 0, limit: int = LARGEST_INTEGER) -> list[ProposalState]:
        """Oldest first, which is the order in which to approve them."""
        return self._select("status = ? AND id > ? ORDER BY id LIMIT ?", PENDING, after, limit)

    def pending_of(self, connection: int) -> list[ProposalState]:
        return self._select("status = ? AND connection = ? ORDER BY id", PENDING, connection)

    def decided(self, *, below: int = LARGEST_INTEGER, limit: int = LARGEST_INTEGER) -> list[ProposalState]:
        """Newest first."""
        return self._select("status <> ? AND id < ? ORDER BY id DESC LIMIT ?", PENDING, below, limit)

    def last_decided_of(self, connection: int, limit: int) -> list[ProposalState]:
        return self._select("status <> ? AND connection = ? ORDER BY seq DESC LIMIT ?", PENDING, connection, limit)

    def erasable(self, until_seq: int = LARGEST_INTEGER) -> list[ProposalState]:
        """The rejected ones that still have their text."""
        return self._select("status = 'rejected' AND NOT erased AND seq <= ? ORDER BY id", until_seq)

    def holding_text_of(self, memory: int) -> list[ProposalState]:
        """Those for a memory, and those that would have created one under its key.

        One that waits for a key which the memory has left is meant for another memory.
        """
        under_its_key = (
            "SELECT 1 FROM claims WHERE claims.account = proposals.account AND claims.claim = proposals.claim "
            "AND claims.memory = ? AND (held OR status <> ?)"
        )
        condition = f"NOT erased AND (memory = ? OR (memory IS NULL AND EXISTS ({under_its_key}))) ORDER BY id"
        return self._select(condition, memory, memory, PENDING)

    def details(self, states: Sequence[ProposalState]) -> list[ProposalDetails]:
        """Add what the events say. A damaged proposal is returned as such, so that it can still be rejected."""
        found = {proposal_aggregate(state.id): ProposalDetails(state) for state in states}
        aggregates = list(found)
        for start in range(0, len(aggregates), BATCH):
            batch = aggregates[start : start + BATCH]
            for record in self.log.of_aggregates(batch):
                known = found[record.aggregate]
                try:
                    if record.redacted and not known.state.erased:
                        require_erasure(self.log.reader, record)
                        known = replace(known, state=replace(known.state, erased=True))  # Since its row was read.
                    event = to_event(record)
                except Damaged as damage:
                    found[record.aggregate] = replace(known, damage=damage)
                    continue
                if isinstance(event, Proposed):
                    found[record.aggregate] = replace(known, made=event)
                elif isinstance(event, Approved | Rejected):
                    state = replace(event.state, erased=known.state.erased)
                    found[record.aggregate] = replace(known, state=state, decision=event)
        return [
            one if one.made or one.damage else replace(one, damage=missing_event(aggregate, 1))
            for aggregate, one in found.items()
        ]

    def _select(self, condition: str, *parameters: object) -> list[ProposalState]:
        sql = f"SELECT {', '.join(_STATE_COLUMNS)} FROM proposals WHERE account = ? AND {condition}"
        return [ProposalState(*row) for row in self.log.reader.rows(sql, [self.log.account, *parameters])]


def count_for_review(reader: Reader, account_id: str, now: str) -> int | None:
    """How many proposals wait; or None if none do, none can come, and no rejected text is left to erase."""
    (pending, in_use), *_ = reader.rows(
        "SELECT (SELECT count(*) FROM proposals WHERE account = ? AND status = 'pending'), "
        "EXISTS (SELECT 1 FROM connections WHERE account = ? AND mode = 'review' AND revoked_at IS NULL "
        "AND expires_at > ?) OR EXISTS (SELECT 1 FROM proposals WHERE account = ? AND status = 'rejected' "
        "AND NOT erased)",
        [account_id, account_id, now, account_id],
    )
    return int(pending) if pending or in_use else None
