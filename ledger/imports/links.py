"""Carrying `superseded_by` over from an export, whose ids mean nothing in this account.

Successors are created first, so each memory is created with its link. An import thus never goes back to a memory,
and wherever it is cut short, no link is left to be made.
"""

from collections import defaultdict
from dataclasses import replace

from ..domain.claim import Claim
from ..domain.content import Content
from ..errors import Invalid
from ..store.account_table import AccountRow
from ..store.claims import claim_hash, read_claims
from ..store.log import Log
from .entries import Entry, ExportedId, Remark
from .matching import address, is_or_was, rekeyed

Creation = tuple[Entry, Claim]


def with_successors(entries: list[Entry]) -> list[Entry]:
    """Give each superseded entry its successor, if exactly one entry in its scope has that id."""
    holders: dict[ExportedId, set[Content]] = defaultdict(set)
    wanted = {entry.superseded_by for entry in entries}
    for entry in entries:
        if entry.exported_id and entry.exported_id in wanted:
            holders[entry.exported_id].add(entry.content)

    def linked(entry: Entry) -> Entry:
        found = holders[entry.superseded_by] if entry.superseded_by else set()
        return replace(entry, successor=next(iter(found))) if len(found) == 1 else entry

    return list(map(linked, entries))


def find_successor(log: Log, account: AccountRow, successor: Content) -> int | None:
    """The id of the memory that an entry was imported as, unless that has been erased or has left its scope."""
    hashes = [claim_hash(account.secret, *address(content)) for content in (successor, rekeyed(successor))]
    for claim in read_claims(log.reader, account.id, hashes):
        if claim.memory and is_or_was(log, claim.memory, successor):
            state = log.aggregates.memory(claim.memory).state
            if (state.scope, state.project_key) == (successor.scope, successor.project_key):
                return state.id
    return None


def successors_first(
    log: Log, account: AccountRow, creations: list[Creation], warnings: list[Remark]
) -> list[Creation]:
    """Move the superseded entries to the end, each behind its successor. Warn of the links that cannot be kept."""
    ordered = [creation for creation in creations if not creation[0].superseded_by]
    waiting = {entry.content: (entry, claim) for entry, claim in creations if entry.superseded_by}
    planned = {entry.content for entry, _ in creations} if waiting else set()
    for start in list(waiting):
        chain: dict[Content, Creation] = {}
        following: Content | None = start
        while following and following in waiting:
            entry, claim = chain[following] = waiting.pop(following)
            following = _planned_as(entry.successor, planned)
            if following in chain:
                reason = Invalid("Its superseded_by leads back to itself, so it is only retired.")
            elif following or (entry.successor and find_successor(log, account, entry.successor)):
                continue
            else:
                reason = Invalid(
                    "What supersedes it is missing, refused, ambiguous, changed or in another scope, "
                    "so it is only retired."
                )
            warnings.append(Remark(entry.place, reason))
            chain[entry.content] = replace(entry, superseded_by=None, successor=None), claim
        ordered += reversed(chain.values())
    return ordered


def _planned_as(successor: Content | None, planned: set[Content]) -> Content | None:
    forms = (successor, rekeyed(successor)) if successor else ()
    return next((content for content in forms if content in planned), None)
