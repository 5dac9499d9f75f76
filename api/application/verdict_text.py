"""An account's verdict in words, the same for `doctor`, `rebuild` and `log verify`."""

import shlex

from memoledger.ledger.audit.verdicts import Verdict


def problems(verdict: Verdict) -> list[str]:
    finding = verdict.finding
    if finding is None:
        return []
    if finding.problem:
        return [str(finding.problem)]
    return [*map(str, finding.differences), *([f"and {finding.unlisted} more"] if finding.unlisted else [])]


def contradictions(verdict: Verdict) -> list[str]:
    return [
        f"The log contradicts the checkpoint of event {signed.seq}, signed at {signed.signed_at} "
        f"with the key {signed.public_key}."
        for signed in verdict.rewrites
    ]


def advice(verdict: Verdict) -> str:
    """What to do about a verdict that has failed."""
    name = shlex.quote(verdict.account.name)
    accept = f"`memoledger rebuild --account {name} --accept-loss`"
    if verdict.is_damaged:
        return "The log is damaged, and its views are left as they were. `memoledger doctor` names the remedy."
    if verdict.has_lost_events:
        return (
            "Events were cut from the log, and a rebuild would remove what they saved. To keep that text, run "
            f"`memoledger export {name} --output FILE`, then {accept}, "
            f"then `memoledger import {name} FILE --keep-both`, which puts it beside the older text."
        )
    if verdict.needs_accepting:
        return (
            f"The log is sound. Run {accept} to make the rows say what it says. What is revoked or disabled stays so."
        )
    return "The views differ from the log. Run `memoledger rebuild`: nothing is lost."
