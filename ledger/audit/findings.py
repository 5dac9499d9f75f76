"""What verifications, checks and rebuilds have found and how far they have come, where any host can show it."""

from dataclasses import dataclass
from typing import Any, Literal

import orjson

from memoledger.ledger.errors import Damaged, Refusal
from memoledger.ledger.limits import WRITE_WAIT_SECONDS
from memoledger.ledger.store.engines.database import Database, Reader, Table

INSTALLATION = ""
"""The subject of a task that covers every account."""
_FINDINGS = Table("findings", ("subject", "task", "time", "state", "detail"), 2, replace_if="TRUE")

Fault = Literal[
    "is missing", "should not be there", "has no event", "differs", "were built by another version", "has lost an event"
]


@dataclass(frozen=True)
class SignedHead:
    """What a checkpoint says, once its signature has been checked."""

    account: str
    seq: int
    hash: str
    signed_at: str
    public_key: str


@dataclass(frozen=True)
class Difference:
    """A row that is not what the log yields. It names the row and its columns, and never their text."""

    table: str
    row: str
    """Empty if the whole table is meant."""
    fault: Fault
    columns: str = ""

    def __str__(self) -> str:
        place = f"{self.table}: {self.row or 'the table'}" if self.table else self.row
        return f"{place} {self.fault} in {self.columns}" if self.columns else f"{place} {self.fault}"

    @property
    def is_loss(self) -> bool:
        """Whether this is the trace of an event that the log no longer has. A rebuild would remove it."""
        return self.fault == "has lost an event"

    @property
    def is_in_views(self) -> bool:
        """Whether a rebuild mends this, and loses nothing."""
        return not self.is_loss and self.table not in ("accounts", "connections")


@dataclass(frozen=True)
class Finding:
    time: str
    state: str
    """`passed` or `failed`; or, without a result, `running` or `stopped`."""
    done: int = 0
    total: int = 0
    problem: Refusal | None = None
    checkpoint: SignedHead | None = None
    """What a log was verified against, besides its own hashes."""
    differences: tuple[Difference, ...] = ()
    """The first few. Those that a rebuild does not mend come first."""
    unlisted: int = 0


def record_finding(
    database: Database, subject: str, task: str, finding: Finding, wait: float = WRITE_WAIT_SECONDS
) -> None:
    detail = [finding.done, finding.total, finding.problem, finding.checkpoint, finding.differences, finding.unlisted]
    encoded = orjson.dumps(detail, default=_encode).decode()
    with database.transaction(wait) as transaction:
        transaction.put(_FINDINGS, [(subject, task, finding.time, finding.state, encoded)])


def delete_finding(database: Database, subject: str, task: str, wait: float = WRITE_WAIT_SECONDS) -> None:
    with database.transaction(wait) as transaction:
        transaction.run("DELETE FROM findings WHERE subject = ? AND task = ?", [subject, task])


def read_findings(reader: Reader, task: str) -> dict[str, Finding]:
    """The latest finding of a task for each subject."""
    rows = reader.rows("SELECT subject, time, state, detail FROM findings WHERE task = ? ORDER BY time", [task])
    return {subject: _finding(time, state, *orjson.loads(detail)) for subject, time, state, detail in rows}


def _encode(value: object) -> object:
    return [value.template, value.values] if isinstance(value, Refusal) else str(value)


def _finding(
    time: str, state: str, done: int, total: int, problem: Any, signed: Any = None, listed: Any = (), unlisted: int = 0
) -> Finding:
    refusal = Damaged(problem[0], **problem[1]) if problem else None
    differences = tuple(Difference(**difference) for difference in listed)
    return Finding(time, state, done, total, refusal, signed and SignedHead(**signed), differences, unlisted)
