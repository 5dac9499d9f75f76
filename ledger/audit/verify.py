"""Verifying a chain, from a file or from the database."""

from collections import deque
from collections.abc import Iterable, Iterator

from ..domain.memory_events import Erased
from ..errors import Damaged
from ..progress import Progress, silent
from ..store.account_table import read_account
from ..store.engines.database import Reader
from ..store.log import Log
from ..store.record import GENESIS, Record, chain_hash
from .checkpoints import Checkpoint
from .logfile import Line


def verified(lines: Iterable[Line], checkpoint: Checkpoint | None = None) -> Iterator[Line]:
    """Pass each line on once it is proven, and stop at the first that is not. The checkpoint is trusted."""
    previous, seq = GENESIS, 0
    for seq, line in enumerate(lines, start=1):
        record = line.record
        if record.seq != seq:
            raise Damaged(
                "Event %(seq)d is missing or out of place: event %(found)s stands there.", seq=seq, found=record.seq
            )
        if chain_hash(previous, record.row()[:-1]) != record.hash:
            raise Damaged("Event %(seq)d does not match its hash: it was changed or put in.", seq=seq)
        if line.key is not None:
            line.entry()
        if checkpoint and record.account != checkpoint.account:
            raise Damaged("The checkpoint is for another account than this log.")
        if checkpoint and seq == checkpoint.seq and record.hash != checkpoint.hash:
            raise Damaged("Event %(seq)d differs from the checkpoint: it or an earlier one was rewritten.", seq=seq)
        previous = record.hash
        yield line
    _require_length(seq, checkpoint.seq if checkpoint else 1)


def verify_lines(lines: Iterable[Line], checkpoint: Checkpoint | None = None) -> Record:
    """The head of a chain that is whole."""
    return deque(verified(lines, checkpoint), maxlen=1)[0].record


def verify_account(
    snapshot: Reader, account_id: str, checkpoint: Checkpoint | None = None, progress: Progress = silent
) -> Record:
    """Also: every sealed field opens, keys are gone exactly where an erasure says so, and the head is the account's."""
    account, log = read_account(snapshot, account_id), Log(snapshot, account_id)

    def lines() -> Iterator[Line]:
        for stored in log.scan():
            record = stored.record
            yield Line(record, stored.key)
            if stored.redacted:
                log.require_erasure(record)
            elif record.topic == Erased.TOPIC and stored.data_key is not None:
                raise Damaged("Event %(seq)d erased a memory whose key is back in the database.", seq=record.seq)
            progress(record.seq, account.seq)

    head = verify_lines(lines(), checkpoint)
    _require_length(head.seq, account.seq)
    if (head.seq, head.hash) != (account.seq, account.head_hash):
        raise Damaged(
            "Event %(seq)d is not the head that the account's own row records.", seq=min(head.seq, account.seq + 1)
        )
    return head


def _require_length(length: int, least: int) -> None:
    if length < least:
        raise Damaged("Event %(seq)d is missing: the log ends before it.", seq=length + 1)
