"""`memoledger memory …`."""

from collections.abc import Callable

import click

from memoledger.api.application.export import Json, exported
from memoledger.api.application.queries import Log
from memoledger.ledger.commands.edit import Memories
from memoledger.ledger.domain.event import COMMAND_LINE
from memoledger.ledger.domain.memory import no_such_memory
from memoledger.ledger.domain.memory_state import MemoryState
from memoledger.ledger.limits import LARGEST_INTEGER
from memoledger.ledger.wording import short_time
from memoledger.projections.history import OPTIONAL_FIELDS, Step

from . import browse
from .changes import changes_in_words
from .erasing import clean_up_after_erasing
from .opening import open_account
from .terminal import (
    account_argument,
    actor_text,
    id_argument,
    json_option,
    print_json_list,
    print_lines,
    report,
    table,
)


@click.group(commands=[browse.list_memories, browse.search, browse.show])
def memory() -> None:
    """Find, look at, lock, archive or erase memories."""


@memory.command()
@account_argument
@id_argument
@json_option
def history(account_name: str, number: int, as_json: bool) -> None:
    """Show a memory's events, oldest first. JSON includes each version's text."""
    service, account = open_account(account_name)
    steps = service.history(account).timeline(number, below=LARGEST_INTEGER, limit=LARGEST_INTEGER)[::-1]
    if not steps or steps[-1].title is None:
        raise no_such_memory(number)
    log = service.ledger.log(account.id)
    if as_json:
        names = service.project_names(account)
        versions = (
            {"seq": step.seq, "topic": step.topic, "time": step.time}
            | exported(names.shown(log.version(number, step.version)))
            | {"source": {"type": step.source_type, "name": step.source_name}}
            | ({"approved_by": step.approved_by, "approver_edited": step.approver_edited} if step.approved_by else {})
            for step in steps
        )
        print_json_list(versions)
        return
    rows = [
        (
            *(f"v{step.revision}", short_time(step.time), step.topic),
            *(actor_text(step.source_type, step.source_id, step.source_name), step.title, _notes(log, step)),
        )
        for step in steps
    ]
    print_lines(table(("REVISION", "TIME", "EVENT", "SOURCE", "TITLE", "NOTES"), rows))


def _notes(log: Log, step: Step) -> str:
    """What a step did to the keywords and marks, and who approved it."""
    changed = set((step.changed or "").split()).intersection(OPTIONAL_FIELDS)
    notes = list(changes_in_words(changed, log.version(step.id, step.version))) if changed else []
    if step.approved_by:
        notes.append(f"{'edited and ' if step.approver_edited else ''}approved by {step.approved_by}")
    return "; ".join(notes)


@memory.command()
@account_argument
@id_argument
@json_option
def archive(account_name: str, number: int, as_json: bool) -> None:
    """Hide a memory from agents and the default list."""
    report(as_json, _change(account_name, Memories.archive, number), f"Archived memory #{number}.")


@memory.command()
@account_argument
@id_argument
@json_option
def unarchive(account_name: str, number: int, as_json: bool) -> None:
    """Bring an archived memory back."""
    report(as_json, _change(account_name, Memories.unarchive, number), f"Unarchived memory #{number}.")


@memory.command()
@account_argument
@id_argument
@json_option
def lock(account_name: str, number: int, as_json: bool) -> None:
    """Let agents read a memory, but not change it."""
    report(as_json, _set_locked(account_name, number, True), f"Locked memory #{number}.")


@memory.command()
@account_argument
@id_argument
@json_option
def unlock(account_name: str, number: int, as_json: bool) -> None:
    """Let agents change a locked memory again."""
    report(as_json, _set_locked(account_name, number, False), f"Unlocked memory #{number}.")


@memory.command()
@account_argument
@id_argument
@click.option("--yes", is_flag=True, help="Confirm that every version is destroyed for good.")
@json_option
def erase(account_name: str, number: int, yes: bool, as_json: bool) -> None:
    """Destroy every version of a memory, and its proposals."""
    if not yes:
        raise click.UsageError("Erasing destroys every version for good. Add --yes to confirm.")
    service, account = open_account(account_name)
    Memories(service.ledger, account.id, COMMAND_LINE).erase(number)
    report(as_json, {"id": number, "erased": True, **clean_up_after_erasing(service)}, f"Erased memory #{number}.")


def _set_locked(account_name: str, number: int, locked: bool) -> Json:
    changed = _change(account_name, lambda memories, number: memories.set_locked(number, None, locked), number)
    return changed | {"locked": locked}


def _change(account_name: str, command: Callable[[Memories, int], MemoryState], number: int) -> Json:
    """Run a command on a memory, and return the memory as an export has it."""
    service, account = open_account(account_name)
    changed = command(Memories(service.ledger, account.id, COMMAND_LINE), number)
    return exported(service.project_names(account).shown(changed))
