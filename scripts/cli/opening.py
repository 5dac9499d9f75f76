"""Opening the installation for a command, and keeping its automatic backup in step afterwards."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING

import click

from memoledger.api.application.backups.automatic import Lag, NewBackup
from memoledger.ledger.domain.user import User
from memoledger.ledger.errors import Refusal
from memoledger.ledger.failures import StatementFailed
from memoledger.ledger.settings import Settings

from .loading import loading_modules
from .terminal import Meter, say

if TYPE_CHECKING:
    from memoledger.api.application.service import Service


def connect(*, views: bool = True, create: bool = False) -> Service:
    """Open the database. Commands that examine or repair the views, or do not use them, leave them as they are.

    Only a command that is meant to start an installation may `create` one; for any other, a wrong folder is an error.
    """
    return open_with(Settings.from_environment(), views=views, create=create)


def open_with(settings: Settings, *, views: bool = True, create: bool = False) -> Service:
    # These load search, which takes most of a start, and which some commands of the same group do without.
    with loading_modules():
        from memoledger.api.application.erasure import erasable_tables
        from memoledger.api.application.service import open_service
        from memoledger.api.application.upkeep import prepare_views

    service = open_service(settings, create=create)
    click.get_current_context().call_on_close(service.database.close)
    click.get_current_context().with_resource(_backing_up_withdrawals(service))
    if views and can_rebuild(service):
        prepare_views(service, say)
        service.database.exclude_from_statistics(erasable_tables(service))
    return service


@contextmanager
def _backing_up_withdrawals(service: Service) -> Iterator[None]:
    """If a command erases, revokes or changes a password, back up after it, since no server may be running.

    Any other command leaves the backup alone: it may be reading an old copy of the database.
    """
    before = None
    with suppress(Refusal, StatementFailed):  # The command will meet this fault too.
        before = service.backup.summarize_database() if service.backup and service.backup.lag().backup else None
    try:
        yield
    finally:
        with suppress(Refusal, StatementFailed):
            if service.backup and before and Lag(before, service.backup.summarize_database()).lacks_withdrawal:
                bring_withdrawals_to_backup(service)


def bring_withdrawals_to_backup(service: Service) -> None:
    if service.backup is None or not service.backup.folder.every_backup():
        return
    try:
        tell_of_backup(service.backup.make(Meter("Backing up"), only_if=_may_hold_withdrawn))
    except Refusal as refusal:  # The change is committed, and must not be reported as failed.
        cause = getattr(refusal, "cause", refusal)
        say(f"The automatic backup still holds what has been erased or revoked. {cause} Then run `memoledger backup`.")


def _may_hold_withdrawn(lag: Lag) -> bool:
    return lag.backup is None or lag.lacks_withdrawal


def tell_of_backup(made: NewBackup | None) -> None:
    if made is None:
        return
    for path in made.set_aside:
        say(f"The backup before it may hold what the new one lacks, so it was set aside as {path}.")
    say(f"Wrote {made.path}. {made.damage}" if made.damage else f"Wrote and verified {made.path}.")


def can_rebuild(service: Service) -> bool:
    """False for a read-only database, and for an older one that had no room to be migrated."""
    return not service.database.is_read_only and service.queries.is_migrated()


def open_account(name: str, *, views: bool = True) -> tuple[Service, User]:
    service = connect(views=views)
    return service, service.queries.account_named(name)
