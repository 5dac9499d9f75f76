"""Ending proposals along with their connection or memory.

These start from the rows, so that a damaged proposal can keep nothing from being revoked or erased.
"""

from memoledger.ledger.domain.proposal import PENDING, Cause, Proposal, ProposalState, proposal_aggregate
from memoledger.ledger.store.tables.proposals import Proposals
from memoledger.ledger.store.unit_of_work import UnitOfWork


def reject_pending(work: UnitOfWork, connection: int, cause: Cause) -> list[int]:
    """Reject all that a connection has waiting, and return their numbers."""
    pending = Proposals(work.log).pending_of(connection)
    for state in pending:
        proposal = from_row(work, state)
        proposal.reject(work.attribution, cause)
        work.save_despite_damage(proposal)
    return [state.id for state in pending]


def erase_proposals_of(work: UnitOfWork, memory: int) -> None:
    for state in Proposals(work.log).holding_text_of(memory):
        erase_proposal(work, state)


def erase_proposal(work: UnitOfWork, state: ProposalState) -> None:
    proposal = from_row(work, state)
    if state.status == PENDING:
        proposal.reject(work.attribution, "erased")
    proposal.erase(work.attribution)
    work.save(proposal)


def from_row(work: UnitOfWork, state: ProposalState) -> Proposal:
    aggregate = proposal_aggregate(state.id)
    return Proposal.from_snapshot(aggregate, work.log.last_version(aggregate), work.real_time, state=state)
