"""The record of reads, without waiting for a server's background threads."""

from memoledger.ledger.store.reads.retention import apply_retention
from memoledger.ledger.store.reads.table import ReadFilter, scan_entries


def entries(world, member=None):
    world.service.reads.flush()
    with world.service.database.snapshot() as snapshot:
        return list(scan_entries(snapshot, (member or world.owner).id, ReadFilter()))


def given(world, member=None):
    return {
        f"{one.connection_name} {one.tool} #{one.memory} v{one.revision}{' title' if one.title_only else ''}"
        for one in entries(world, member)
    }


def prune(world):
    apply_retention(world.service.database, world.clock(), world.settings.read_log_days)
