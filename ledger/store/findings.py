"""The latest outcome of each verification, check and rebuild, where any host can show it."""

from dataclasses import dataclass

import orjson

from ..errors import Damaged, Refusal
from .engines.database import Database, Reader, Table

INSTALLATION = ""
"""The subject of a task that covers every account."""
_FINDINGS = Table("findings", ("subject", "task", "time", "state", "detail"), 2, replace_if="TRUE")


@dataclass(frozen=True)
class Finding:
    time: str
    state: str
    """`running`, `passed` or `failed`."""
    done: int = 0
    total: int = 0
    problem: Refusal | None = None
    account: str | None = None
    """The name of the account that has the problem, if the task covers several."""


def record_finding(database: Database, subject: str, task: str, finding: Finding) -> None:
    problem = finding.problem and [finding.problem.template, finding.problem.values, finding.account]
    detail = orjson.dumps([finding.done, finding.total, problem], default=str).decode()
    with database.transaction() as transaction:
        transaction.put(_FINDINGS, [(subject, task, finding.time, finding.state, detail)])


def read_findings(reader: Reader, task: str) -> dict[str, Finding]:
    """The latest finding of a task for each subject."""
    findings = {}
    for subject, time, state, detail in reader.rows(
        "SELECT subject, time, state, detail FROM findings WHERE task = ?", [task]
    ):
        done, total, problem = orjson.loads(detail)
        if problem:
            template, values, *account = problem
            findings[subject] = Finding(time, state, done, total, Damaged(template, **values), *account)
        else:
            findings[subject] = Finding(time, state, done, total)
    return findings
