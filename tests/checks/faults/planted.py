"""Runs `memoledger` with one fault planted in its code, to show that the checker notices. Arguments: FAULT serve …"""

import secrets
import sys
from dataclasses import replace
from functools import cache
from typing import Any
from unittest.mock import patch

from memoledger.ledger.commands import save as saving
from memoledger.ledger.domain.connection import ConnectionState
from memoledger.ledger.errors import NotFound
from memoledger.ledger.store.tables.rollbacks import Rollback
from memoledger.ledger.store.unit_of_work import UnitOfWork
from memoledger.projections.current import Current
from memoledger.scripts.cli.main import main

_save, _revise, _flush = saving.save, saving._revise, UnitOfWork.flush


def _flush_mostly(work: UnitOfWork) -> None:
    if work.recorder.head.seq % 10 or secrets.randbelow(2):
        _flush(work)


def _save_without_receipt(ledger: Any, agent: Any, request: saving.Save) -> saving.Receipt:
    return _save(ledger, agent, replace(request, request_key=secrets.token_hex(8)))


def _revise_blindly(work: Any, agent: Any, request: saving.Save, *rest: Any) -> Any:
    return _revise(work, agent, replace(request, expected_revision=None), *rest)


def _append_to_nothing(ledger: Any, agent: Any, request: saving.Save) -> saving.Receipt:
    if request.mode == "append" and secrets.randbelow(2):
        raise NotFound("No memory has this memory_key.")
    return _save(ledger, agent, request)


FAULTS: dict[str, tuple[object, str, object]] = {
    "lost save": (UnitOfWork, "flush", _flush_mostly),
    "doubled save": (saving, "save", _save_without_receipt),
    "silent overwrite": (saving, "_revise", _revise_blindly),
    "stale read": (Current, "by_key", cache(Current.by_key)),
    "false refusal": (saving, "save", _append_to_nothing),
    "access after revocation": (ConnectionState, "require_active", lambda *_: None),
    "overwrite after a restore": (Rollback, "floor_at", lambda *_: 0),
}
NEEDS_RESTORE = ("overwrite after a restore",)

if __name__ == "__main__":
    with patch.object(*FAULTS[sys.argv[1]]):
        main(sys.argv[2:])
