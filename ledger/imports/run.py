"""Carrying out an import, in transactions so short that other saves go on meanwhile."""

import time
from collections.abc import Iterator
from dataclasses import replace

from ..domain.event import Actor
from ..errors import Refusal, Unfinished
from ..progress import Progress, silent
from ..store.account_table import AccountRow, read_account
from ..store.unit_of_work import Ledger, UnitOfWork, require_room_for
from .entries import Reading
from .links import Creation, find_successor
from .plan import Options, Plan, plan_entries, plan_import

ENTRIES_PER_TRANSACTION = 200
_CHARS_PER_TRANSACTION = 200_000
_PAUSE_SECONDS = 0.002
"""Between transactions, so that a save that waits in the same process gets the lock."""


def run_import(
    ledger: Ledger, account: AccountRow, reading: Reading, options: Options, progress: Progress = silent
) -> Plan:
    """Import, and return what was done. If the plan refuses an entry, nothing is written unless the options say so.

    An import that is cut short is finished by running it again, since a plan skips what is here already.
    """
    account = read_account(ledger.database, account.id)
    account.require_membership(ledger.now())
    plan = plan_import(ledger.log(account.id), account, reading, options)
    if plan.refused and not options.skip_refused:
        return plan
    require_room_for(account.memory_count + len(plan.creations))
    done = replace(plan, creations=[])
    for batch in _batches(plan.creations):
        created_before = len(done.creations)
        try:
            with ledger.unit_of_work(account.id, Actor("import", account.id, account.name)) as work:
                _create(work, batch, options, done)
        except Refusal as reason:
            if not created_before:
                raise
            raise Unfinished(
                "The import stopped after %(done)d of %(total)d memories. %(reason)s "
                "Run it again to import the rest; nothing will be doubled.",
                done=created_before,
                total=len(plan.creations),
                reason=reason,
            ) from reason
        progress(len(done.creations), len(plan.creations))
        time.sleep(_PAUSE_SECONDS)
    return done


def _batches(creations: list[Creation]) -> Iterator[list[Creation]]:
    batch: list[Creation] = []
    chars = 0
    for entry, claim in creations:
        batch.append((entry, claim))
        chars += len(entry.content.body)
        if len(batch) == ENTRIES_PER_TRANSACTION or chars >= _CHARS_PER_TRANSACTION:
            yield batch
            batch, chars = [], 0
    if batch:
        yield batch


def _create(work: UnitOfWork, batch: list[Creation], options: Options, done: Plan) -> None:
    """Create a batch's memories, and add to `done` what became of each entry."""
    work.account.require_membership(work.now)
    entries = [entry for entry, _ in batch]
    if work.claims([entry.content for entry in entries]) != [claim for _, claim in batch]:
        # Someone has used one of these keys since the plan was made, perhaps the same import running twice.
        again = Plan(skipped=done.skipped, warnings=done.warnings)
        plan_entries(again, work.log, work.account, entries, options)
        batch = again.creations
    for entry, claim in batch:
        content = entry.content
        if entry.successor:
            content = replace(content, superseded_by=find_successor(work.log, work.account, entry.successor))
        memory = work.new_memory(content, claim, provenance=entry.provenance)
        if entry.locked and content.scope != "private":
            memory.set_locked(work.attribution, True)
        if entry.archived:
            memory.archive(work.attribution)
        work.save(memory)
    done.creations += batch
