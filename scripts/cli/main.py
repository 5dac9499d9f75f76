"""The group of all commands, which turns refusals into one line on stderr and a non-zero exit."""

import errno
import io
import signal
import sys
import traceback
from typing import Any

import click

from ...ledger.domain.content import printable
from ...ledger.errors import Refusal, Unavailable
from ...ledger.store.engines.failures import Blocked, StatementFailed
from . import account, bridge, connection, log, memory, project, review, transfer
from .connect.command import connect
from .operating import backup, doctor, model, rebuild, restore, serve, stop


class _Commands(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except StatementFailed as failure:
            traceback.print_tb(failure.__traceback__)
            advice = "Unless `memoledger doctor` finds a table missing, this is a bug in memoledger: please report it."
            raise click.ClickException(printable(f"A statement failed. {failure}. {advice}")) from None
        except Blocked as refusal:
            raise click.ClickException(printable(refusal.cause)) from None
        except Unavailable as refusal:
            advice = "Check MEMOLEDGER_DATABASE_URL or the data folder, then run `memoledger doctor`."
            raise click.ClickException(printable(f"The database cannot be used: {refusal.cause}. {advice}")) from None
        except Refusal as refusal:
            raise click.ClickException(printable(str(refusal))) from None
        except OSError as error:
            if error.errno == errno.EPIPE:
                raise
            raise click.ClickException(printable(f"{error.filename or 'A file'}: {error.strerror}.")) from None


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="memoledger")
def main() -> None:
    """One memory that all of your AI agents share.

    Commands work on the database directly, with or without a running server.
    """
    # Exiting by an exception removes partial and temporary files, which may hold memories.
    usual = signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    click.get_current_context().call_on_close(lambda: signal.signal(signal.SIGTERM, usual))
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # A terminal that cannot show Chinese is no reason to fail.


for command in (
    *(serve.serve, account.account, connection.connection, memory.memory, transfer.export, transfer.import_, log.log),
    *(model.model, rebuild.rebuild, backup.backup, restore.restore, backup.compact, doctor.doctor),
    *(connect, stop.stop, bridge.stdio, bridge.context, project.project, review.review),
):
    main.add_command(command)
