"""`memoledger restore`."""

from collections.abc import Iterator
from pathlib import Path

import click

from memoledger.api.application.backups import restore as restoring
from memoledger.api.application.backups.restore import RestoreReport
from memoledger.api.application.service import Service
from memoledger.ledger.audit.backups import verify_backup
from memoledger.ledger.domain.content import printable
from memoledger.ledger.errors import Refusal
from memoledger.ledger.settings import Settings
from memoledger.ledger.wording import counted, short_time
from memoledger.mcp.client.bridge.installation import Installation

from .erasing import scrub_now
from .opening import connect, tell_of_backup
from .terminal import FILE, Meter, json_option, report, say, table


@click.command()
@click.argument("path", metavar="[FILE]", type=FILE, required=False)
@click.option("--replace", is_flag=True, help="Set the present database aside first. It is never deleted.")
@json_option
def restore(path: Path | None, replace: bool, as_json: bool) -> None:
    """Load a backup, verify it and rebuild. Default: the newest automatic backup that verifies."""
    settings = Settings.from_environment()
    installation, is_verified = Installation(settings.data_dir), path is None
    if path:
        restoring.require_whole(path)
    with installation.restoring(), restoring.keeping_hosts_out(settings):
        for server in installation.running_servers():
            message = f"The server at {server.address} is using this database. Run `memoledger stop` first."
            raise click.ClickException(printable(message))
        if (is_in_use := restoring.holds_data(settings)) and not replace:
            raise click.ClickException(
                "This database is in use. Add --replace to set it aside, and restore in its place."
            )
        path = path or _newest(settings)
        with path.open("rb") as file:
            if is_in_use and not is_verified:
                verify_backup(file, progress=Meter("Verifying"))
            if set_aside := restoring.make_way(settings):
                say(f"The previous database is kept in {set_aside}.")
            service = connect(views=False, create=True)
            restored = restoring.restore(service, path, file, Meter("Restoring"))
        _follow_up(service, restored)
    result = {
        "accounts": len(restored.accounts),
        "events": sum(account.log.seq for account in restored.accounts),
        "file": str(path),
        "made_at": restored.made_at,
        "set_aside": set_aside,
        "carried_over": restored.carried_over,
        "not_carried_over": list(_not_carried_over(restored)),
        "working_keys": list(_working_keys(service)),
    }
    report(as_json, result, *_in_words(service, restored, path))


def _newest(settings: Settings) -> Path:
    passed_over: list[str] = []
    try:
        return restoring.newest_sound_backup(settings, Meter("Verifying"), passed_over)
    finally:
        for reason in passed_over:
            say(reason)


def _follow_up(service: Service, restored: RestoreReport) -> None:
    """Scrub what was erased again, and have the automatic backup know of this restore."""
    if restored.has_erased:
        scrub_now(service)
    try:
        tell_of_backup(service.backup.make(Meter("Backing up")) if service.backup else None)
    except Refusal as refusal:  # The restore is committed, and must not be reported as failed.
        say(f"The automatic backup could not be made. {getattr(refusal, 'cause', refusal)}")


def _working_keys(service: Service) -> Iterator[dict[str, object]]:
    now = service.ledger.now()
    for account in service.queries.accounts():
        for connection in service.queries.connections(account.id):
            if connection.status_for(account, now) == "active":
                yield {
                    "account": account.name,
                    "id": connection.id,
                    "name": connection.name,
                    "hint": connection.key_hint,
                }


def _not_carried_over(restored: RestoreReport) -> Iterator[str]:
    for name, topics in sorted(restored.lost.items()):
        yield f"{name}: " + ", ".join(f"{number} × {topic}" for topic, number in topics.most_common())
    for location in restored.unreadable:
        yield f"whatever only {location} knew, which could not be read to its end"
    yield f"whatever was saved, erased or revoked after {short_time(restored.known_until)}, where the copies end"


def _in_words(service: Service, restored: RestoreReport, path: Path) -> Iterator[str]:
    events = sum(account.log.seq for account in restored.accounts)
    extent = f"{counted(len(restored.accounts), 'account')} with {counted(events, 'event')}"
    yield f"Restored and verified {extent} from {path}, made at {short_time(restored.made_at)}."
    keys = [list(key.values()) for key in _working_keys(service)]
    for heading, lines in (
        ("These later changes still hold:", restored.carried_over),
        ("Not carried over:", list(_not_carried_over(restored))),
        (
            "These keys work. Revoke any that should not:",
            table(("ACCOUNT", "ID", "NAME", "KEY ENDS"), keys) if keys else [],
        ),
    ):
        yield from [heading, *(f"  {line}" for line in lines)] if lines else []
    yield "Every login and link has ended. Members are told when they sign in. Next, run `memoledger serve`."
