"""Making withdrawals hold in a restored database. Each is recorded as a new event.

Nothing here grants anything, except that a new password or key takes the place of the one that it ended.
"""

from collections.abc import Iterator
from dataclasses import replace

from memoledger.ledger.commands.connect import revoke_within, rotate_within
from memoledger.ledger.commands.edit import erase_within
from memoledger.ledger.commands.reject import erase_proposal
from memoledger.ledger.domain.account import ACCOUNT_AGGREGATE, Account
from memoledger.ledger.identity.logins import replace_password, stored_password_hash
from memoledger.ledger.store.engines.database import Row, Transaction
from memoledger.ledger.store.tables.oauth import TOKENS
from memoledger.ledger.store.tables.proposals import Proposals
from memoledger.ledger.store.unit_of_work import UnitOfWork

from .withdrawals import LaterAccount, Withdrawals


def carry_over(work: UnitOfWork, withdrawals: Withdrawals) -> list[str]:
    """Apply to one account what was withdrawn since the backup, and return it in words."""
    later = withdrawals.of_account(work.account.id)
    sql = "SELECT aggregate, hash FROM events WHERE account = ? AND version = 1 ORDER BY seq"
    first_hashes: dict[str, dict[int, str]] = {"memory": {}, "proposal": {}, "connection": {}}
    for aggregate, first in work.transaction.rows(sql, [work.account.id]):
        kind, _, number = aggregate.partition("/")
        if kind in first_hashes:
            first_hashes[kind][int(number)] = first
    return [
        *_memories(work, first_hashes["memory"], withdrawals.ended, later),
        *_proposals(work, first_hashes["proposal"], withdrawals.ended),
        *_connections(work, first_hashes["connection"], withdrawals.ended, later),
        *_account(work, later),
    ]


def carry_tokens_over(transaction: Transaction, withdrawals: Withdrawals) -> None:
    """Take each OAuth connection's tokens from the copy that issued one last.

    A refresh token that was spent since the backup then stays spent, and the one that its client holds works.
    """
    access_at, key_at, issued_at = map(TOKENS.columns.index, ("access_hash", "key_hash", "issued_at"))
    for tokens in withdrawals.tokens:
        by_key: dict[str, list[Row]] = {}
        for row in tokens:
            by_key.setdefault(row[key_at], []).append(row)
        sql = (
            "SELECT key_hash, coalesce(max(issued_at), '') FROM oauth_consents LEFT JOIN oauth_tokens USING (key_hash)"
        )
        for key_hash, newest in transaction.rows(f"{sql} GROUP BY key_hash"):
            if any(row[issued_at] > newest for row in by_key.get(key_hash, ())):
                transaction.run("DELETE FROM oauth_tokens WHERE key_hash = ?", [key_hash])
                transaction.put(TOKENS, by_key[key_hash])
    revoked = {row[0] for tokens in withdrawals.tokens for row in tokens if row[access_at] is None}
    for refresh_hash in revoked:
        transaction.run("UPDATE oauth_tokens SET access_hash = NULL WHERE refresh_hash = ?", [refresh_hash])


def _memories(work: UnitOfWork, firsts: dict[int, str], ended: set[str], later: list[LaterAccount]) -> Iterator[str]:
    agent_access = {first: is_open for account in later for first, is_open in account.agent_access.items()}
    for number, first in firsts.items():
        is_affected = first in ended or agent_access.get(first) is False
        memory = work.aggregates.find_memory(number) if is_affected else None
        if memory and first in ended:
            erase_within(work, number)
            yield f"memory #{number} is erased"
        elif memory and memory.state.agent_access and not memory.state.archived:
            content = replace(memory.state.content, agent_access=False)
            memory.edit(work.attribution, content, work.claim(content))
            work.save(memory)
            yield f"memory #{number} is hidden from agents"


def _proposals(work: UnitOfWork, firsts: dict[int, str], ended: set[str]) -> Iterator[str]:
    for number, first in firsts.items():
        if first in ended and not (state := Proposals(work.log).get(number)).erased:
            erase_proposal(work, state)
            yield f"proposal {number} is erased"


def _connections(work: UnitOfWork, firsts: dict[int, str], ended: set[str], later: list[LaterAccount]) -> Iterator[str]:
    rotated = {first: key for account in later for first, key in account.rotated.items()}
    sql = "SELECT id, key_hash, expires_at FROM connections WHERE account = ? AND revoked_at IS NULL ORDER BY id"
    for number, key_hash, expires_at in work.transaction.rows(sql, [work.account.id]):
        first = firsts.get(number, "")
        new_hash, new_hint = rotated.get(first, (key_hash, ""))
        if not ended.isdisjoint((first, key_hash, new_hash)):
            revoke_within(work, number)
            yield f"connection #{number} is revoked"
        elif new_hash != key_hash and work.now < expires_at:
            rotate_within(work, number, new_hash, new_hint)
            yield f"connection #{number} has its newer key"


def _account(work: UnitOfWork, later: list[LaterAccount]) -> Iterator[str]:
    if not later:
        return
    before, version = work.account, work.log.last_version(ACCOUNT_AGGREGATE)
    account = Account.from_snapshot(ACCOUNT_AGGREGATE, version, work.real_time, standing=before.standing)
    passwords = [one.password_hash for one in later if one.has_new_password]
    if passwords and passwords[-1] != stored_password_hash(work.transaction, before.id):
        account.change_password(work.attribution)
        replace_password(work.transaction, before.id, passwords[-1])
        yield "the newer password holds" if passwords[-1] else "the password is taken away: send a new link"
    if later[-1].row.disabled and not before.disabled:
        account.set_disabled(work.attribution, True)
        yield "the account is disabled"
    if later[-1].is_demoted and before.role != "member":
        account.set_role(work.attribution, "member")
        yield "the role is member"
    work.save(account)
