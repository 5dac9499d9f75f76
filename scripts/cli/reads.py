"""`memoledger log reads`."""

import click

from ...ledger.clock import parse_time
from ...ledger.domain.content import printable
from ...ledger.store.application import no_such_memory
from ...ledger.store.reads.table import READS, ReadEntry, ReadFilter, recorded_since, scan_entries
from ...ledger.store.tables.connections import read_connection
from .terminal import NUMBER, account_argument, actor_text, json_option, open_account, print_json_list, say, short_time


@click.command()
@account_argument
@click.option("--connection", type=NUMBER, metavar="ID", help="A connection's id.")
@click.option("--memory", type=NUMBER, metavar="ID", help="A memory's id.")
@click.option("--since", metavar="TIME")
@click.option("--until", metavar="TIME")
@json_option
def reads(
    account_name: str, connection: int | None, memory: int | None, since: str | None, until: str | None, as_json: bool
) -> None:
    """Print which connection was given which memory, oldest first. This is outside the hash chain."""
    service, account = open_account(account_name, views=False)
    matching = ReadFilter(
        connection, memory, parse_time(since) if since else None, parse_time(until, end_of_day=True) if until else None
    )
    if connection is not None:
        read_connection(service.database, account.id, connection)
    if memory is not None and not 0 < memory <= account.last_memory:
        raise no_such_memory(memory)
    with service.database.snapshot() as snapshot:
        has_table = READS.name in snapshot.table_names()  # A read-only database may not have been migrated.
        entries = scan_entries(snapshot, account.id, matching) if has_table else iter(())
        if as_json:
            print_json_list(entries)
        else:
            for entry in entries:
                click.echo(printable(_line(entry)))
        begins = recorded_since(snapshot, account.id) if has_table else None
    if begins:
        say(f"Recorded since {short_time(begins)}; earlier reads may be missing.")
    else:
        say("Reads are not being recorded. A server records them unless MEMOLEDGER_READ_LOG_DAYS is 0.")


def _line(entry: ReadEntry) -> str:
    what = f"#{entry.memory} v{entry.revision}"
    who = actor_text("connection", str(entry.connection), entry.connection_name)
    remarks = ["title only"] if entry.title_only else []
    remarks += [f"{entry.times} times, until {short_time(entry.last_at)}"] if entry.times > 1 else []
    line = f"{short_time(entry.first_at)}  {entry.tool:8} {what:14} {who}"
    return f"{line}  ({'; '.join(remarks)})" if remarks else line
