"""`memoledger connection undo` and `memoledger log undo`."""

import shlex
from collections.abc import Iterator

import click

from memoledger.api.application.queries import Log, Proposals
from memoledger.ledger.clock import parse_time
from memoledger.ledger.commands.undo import UndoResult, undo, undo_change
from memoledger.ledger.domain.event import COMMAND_LINE
from memoledger.ledger.undo.plan import plan_undo
from memoledger.ledger.undo.recipients import Recipient, recipients
from memoledger.ledger.undo.reversal import Reversal
from memoledger.ledger.undo.selection import AgentChanges, Selection, change_at
from memoledger.ledger.wording import counted, short_time

from .changes import changed_lines, changes_in_words
from .opening import open_account
from .terminal import NUMBER, account_argument, id_argument, json_option, report

dry_run_option = click.option("--dry-run", is_flag=True, help="Show the differences, and change nothing.")
_ALWAYS_COUNTED = ("archived", "reverted", "left_alone")
_MARKS_IN_WORDS = {"pinned_by": "pinned", "retired_at": "retired"}


@click.command("undo")
@account_argument
@id_argument
@click.option("--since", metavar="TIME", help="Default: everything that it ever saved.")
@dry_run_option
@click.option("--revoke", "also_revoke", is_flag=True, help="Revoke the connection first.")
@json_option
def undo_connection(
    account_name: str, number: int, since: str | None, dry_run: bool, also_revoke: bool, as_json: bool
) -> None:
    """Take out what a connection wrote, line by line, and keep what others wrote. Fails if any of it stays."""
    service, account = open_account(account_name)
    log, selection = service.ledger.log(account.id), AgentChanges(number, None if since is None else parse_time(since))
    result = None
    if not dry_run:
        result = undo(service.ledger, account.id, COMMAND_LINE, number, selection.since, revoke=also_revoke)
    _report(as_json, account.name, log, selection, result)


@click.command("undo")
@account_argument
@click.argument("seq", metavar="EVENT", type=NUMBER)
@dry_run_option
@json_option
def undo_event(account_name: str, seq: int, dry_run: bool, as_json: bool) -> None:
    """Undo one change to a memory, or a whole earlier undo. EVENT is its number in `log show`."""
    service, account = open_account(account_name)
    log = service.ledger.log(account.id)
    change = change_at(log, seq)
    result = None if dry_run else undo_change(service.ledger, account.id, COMMAND_LINE, change)
    _report(as_json, account.name, log, change, result)


def _report(as_json: bool, account_name: str, log: Log, selection: Selection, result: UndoResult | None) -> None:
    """Say what was done, or without a result what would be. An undo that left something exits with 1."""
    reversals = result.reversals if result else plan_undo(log, selection)
    given = recipients(log, selection, reversals)
    rejected = list(result.rejected) if result else _waiting(log, selection)
    ids = {
        "archived": [one.current.id for one in reversals if one.action == "archive"],
        "reverted": [one.current.id for one in reversals if one.action == "revert"],
        "left_alone": [one.current.id for one in reversals if one.is_incomplete],
        "unarchived": [one.current.id for one in reversals if one.action == "unarchive"],
        "already_gone": [one.current.id for one in reversals if one.action == "skip"],
    }
    details = {
        "overlaps": [
            {"memory": one.current.id, "field": leftover.field, "line": leftover.line_number, "text": leftover.current}
            for one in reversals
            for leftover in one.leftovers
        ],
        "received": [
            {"memory": memory, "connection": one.connection.id, "name": one.connection.name}
            | {"last_at": one.last_at, "title_only": one.title_only}
            for memory, some in given.items()
            for one in some
        ],
        "rejected_proposals": rejected,
        "event": result.first_seq if result else None,
    }
    lines = [
        line
        for one in (() if as_json else reversals)
        for line in _lines(one, given.get(one.current.id, []), with_text=result is None)
    ]
    counts = (f"{len(some)} {name.replace('_', ' ')}" for name, some in ids.items() if some or name in _ALWAYS_COUNTED)
    if rejected:
        lines.append(f"reject  {counted(len(rejected), 'waiting proposal')}: {', '.join(map(str, rejected))}")
    if any(one.can_be_merged for one in reversals):
        lines.append("To merge or retitle what is still there, open the same undo under Activity on the web.")
    if result and result.first_seq:
        lines.append(f"To take this back: memoledger log undo {shlex.quote(account_name)} {result.first_seq}")
    verdict = "Dry run, nothing changed" if not result else "Not all was undone" if ids["left_alone"] else "Done"
    lines.append(f"{verdict}: {', '.join(counts)}.")
    report(as_json, {"dry_run": result is None, **ids, **details}, *lines)
    if result and ids["left_alone"]:
        raise click.exceptions.Exit(1)


def _waiting(log: Log, selection: Selection) -> list[int]:
    pending = Proposals(log).pending_of(selection.connection) if isinstance(selection, AgentChanges) else []
    return [state.id for state in pending]


def _lines(reversal: Reversal, given: list[Recipient], *, with_text: bool) -> Iterator[str]:
    current, target = reversal.current, reversal.target
    yield f"{reversal.action:7} #{current.id} {current.title}{_remark(reversal)}"
    if reversal.action == "revert":
        changed = target.differences(current)
        yield from (f"    {name}: {getattr(target, name)}" for name in ("title", "kind") if name in changed)
        yield from (f"    {words}" for words in changes_in_words(changed, target))
        if reversal.discloses:
            yield "    warning: text may come back that was not open to the agents who see this memory now"
    if with_text and reversal.action in ("revert", "archive"):
        remaining = target.body if reversal.action == "revert" else ""
        yield from (f"    {line}" for line in changed_lines(current.body, remaining))
    for leftover in reversal.leftovers:
        if leftover.is_first_title:
            yield f"    its title is still there, because the memory stays for the text of others: {leftover.current}"
        elif leftover.is_text:
            place = f"line {leftover.line_number}" if leftover.line_number else f"the {leftover.field}"
            yield f"    its text is still there, because someone else changed {place} since: {leftover.current}"
        else:
            state = _MARKS_IN_WORDS[leftover.field] if getattr(target, leftover.field) else "in use"
            yield f"    it stays {state}, because of someone else's later change"
    for one in given:
        what = "its title" if one.title_only else "it"
        yield f"    {one.connection.name} (connection {one.connection.id}) received {what}, {short_time(one.last_at)}"


def _remark(reversal: Reversal) -> str:
    if reversal.is_stale:
        return " (it changed during the undo; run this again, with --revoke if the agent is still saving)"
    if reversal.is_too_large:
        return f" ({reversal.refusal})"
    if reversal.refusal:
        return f" (its text is still there, because the result could not be saved: {reversal.refusal})"
    if reversal.action == "skip":
        return " (what it wrote is already gone)"
    return f" (back to v{reversal.goes_back_to.revision})" if reversal.goes_back_to else ""
