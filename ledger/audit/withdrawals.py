"""What another copy of an installation knows that a backup does not, above all what was withdrawn since.

Numbers are given out again after a restore. So a memory, a proposal or a connection is known here by the hash of its
first event, and a key by its own.
"""

from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, field

import orjson

from memoledger.ledger.domain.account import Disabled, PasswordChanged, PasswordReset, RoleChanged
from memoledger.ledger.domain.connection import Revoked, Rotated
from memoledger.ledger.domain.memory_events import DELTA
from memoledger.ledger.domain.user import User
from memoledger.ledger.store.backup import Summary
from memoledger.ledger.store.engines.database import Row, Transaction
from memoledger.ledger.store.recorder import ERASURE_TOPICS
from memoledger.ledger.store.tables.accounts import list_accounts
from memoledger.ledger.store.tables.oauth import TOKENS
from memoledger.ledger.store.tables.rollbacks import ROLLBACKS, read_rollback

from .findings import Finding, read_findings
from .verdicts import REWRITE

_CARRIED_OVER = {
    *ERASURE_TOPICS,
    *(event.TOPIC for event in (Revoked, Rotated, Disabled, PasswordChanged, PasswordReset)),
}
_FIRST_HASH = (
    "(SELECT hash FROM events first WHERE first.account = events.account AND first.aggregate = events.aggregate "
    "AND first.version = 1)"
)


@dataclass
class LaterAccount:
    """An account as a copy has it that is at least as recent as the backup."""

    row: User
    password_hash: str | None
    topics: Counter[str] = field(default_factory=Counter)
    """Of the events that the backup lacks."""
    rotated: dict[str, Row] = field(default_factory=dict)
    """The hash and hint of each connection's new key."""
    agent_access: dict[str, bool] = field(default_factory=dict)
    """Of each memory that changed."""

    @property
    def has_new_password(self) -> bool:
        return bool(self.topics[PasswordChanged.TOPIC] or self.topics[PasswordReset.TOPIC])

    @property
    def is_demoted(self) -> bool:
        return bool(self.topics[RoleChanged.TOPIC]) and self.row.role == "member"


@dataclass
class Withdrawals:
    """It gathers from one copy after another. What was read before a damaged place is kept."""

    backup: Summary
    ended: set[str] = field(default_factory=set)
    """What was erased or revoked. That is for good, so it counts whenever it happened."""
    accounts: list[LaterAccount] = field(default_factory=list)
    highest_revisions: Counter[str] = field(default_factory=Counter)
    """By account."""
    tokens: list[list[Row]] = field(default_factory=list)
    """Each copy's OAuth tokens."""
    rewrites: list[Finding] = field(default_factory=list)
    """The checkpoints that a log was found to contradict."""

    def gather(self, copy: Transaction) -> None:
        present = copy.table_names()
        self.ended.update(key for (key,) in copy.rows("SELECT key_hash FROM connections WHERE revoked_at IS NOT NULL"))
        later = [
            LaterAccount(row, copy.value("SELECT password_hash FROM accounts WHERE id = ?", [row.id]))
            for row in list_accounts(copy)
            if (row.log.head_time, row.log.seq) >= self.backup.end_of(row.id)
        ]
        self.accounts += later
        endings = copy.stream(
            f"SELECT {_FIRST_HASH} FROM events WHERE topic IN (?, ?, ?)", [*ERASURE_TOPICS, Revoked.TOPIC]
        )
        self.ended.update(first for (first,) in endings)
        for account in later:
            self._read_later_events(copy, account)
        for account_id in self.backup.heads if ROLLBACKS.name in present else ():
            if rollback := read_rollback(copy, account_id):
                self._note_revision(account_id, rollback.revision_floor)
        self.rewrites += read_findings(copy, REWRITE).values()
        if TOKENS.name in present:
            self.tokens.append(copy.rows(f"SELECT {TOKENS.column_list} FROM {TOKENS.name}"))

    def of_account(self, account_id: str) -> list[LaterAccount]:
        """The most recent comes last."""
        found = [account for account in self.accounts if account.row.id == account_id]
        return sorted(
            found, key=lambda account: (account.row.log.head_time, account.row.log.seq, account.topics.total())
        )

    def lost_events(self) -> dict[str, Counter[str]]:
        """By account's name, the topics of the later events that a restore does not carry over."""
        latest = (self.of_account(account_id)[-1] for account_id in {account.row.id for account in self.accounts})
        counts = {
            account.row.name: Counter(topic for topic in account.topics.elements() if topic not in _CARRIED_OVER)
            for account in latest
        }
        return {name: topics for name, topics in counts.items() if topics}

    def _read_later_events(self, copy: Transaction, account: LaterAccount) -> None:
        account_id = account.row.id
        sql = (
            f"SELECT topic, aggregate, details, {_FIRST_HASH} FROM events "
            "WHERE account = ? AND (time, seq) > (?, ?) ORDER BY seq"
        )
        for topic, aggregate, details, first in copy.stream(sql, [account_id, *self.backup.end_of(account_id)]):
            account.topics[topic.removesuffix(DELTA)] += 1
            if topic == Rotated.TOPIC:
                key = "SELECT key_hash, key_hint FROM connections WHERE account = ? AND 'connection/' || id = ?"
                account.rotated.update((first, row) for row in copy.rows(key, [account_id, aggregate]))
            with suppress(ValueError, TypeError, KeyError):  # It is not a memory's event, or it is damaged.
                fields = orjson.loads(details)
                self._note_revision(account_id, fields["revision"])
                account.agent_access[first] = bool(fields["agent_access"])

    def _note_revision(self, account_id: str, revision: int) -> None:
        self.highest_revisions[account_id] = max(self.highest_revisions[account_id], revision)
