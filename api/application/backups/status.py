"""How the backups stand, for `doctor` and the operator's page."""

from dataclasses import dataclass
from datetime import timedelta
from pathlib import Path

from memoledger.api.application.service import Service
from memoledger.ledger.errors import Misconfigured

from .automatic import INTERVAL
from .copies import set_aside_copies
from .folder import BEFORE_UPGRADE


@dataclass(frozen=True)
class BackupStatus:
    set_aside: list[str]
    folder: Path | None = None
    """None if automatic backups are off."""
    fault: Misconfigured | None = None
    file: Path | None = None
    made_at: str | None = None
    age: timedelta = timedelta()
    is_verified: bool = True
    is_behind: bool = False
    holds_more: bool = False
    """It has events that the database lacks."""
    is_overdue: bool = False
    """A running server would have made a new one by now, if it could."""
    shares_disk: bool = False
    before_upgrade: tuple[Path, ...] = ()


def backup_status(service: Service) -> BackupStatus:
    set_aside = [copy.location for copy in set_aside_copies(service.settings, service.database)]
    if service.backup is None:
        return BackupStatus(set_aside)
    folder = service.backup.folder
    try:
        lag = service.backup.lag()
    except Misconfigured as fault:
        return BackupStatus(set_aside, folder.path, fault)
    current = folder.current()
    return BackupStatus(
        set_aside,
        folder.path,
        file=current,
        made_at=lag.backup.created_at if lag.backup else None,
        age=lag.age,
        is_verified=current != folder.unverified,
        is_behind=lag.is_behind,
        holds_more=lag.backup is not None and service.backup.holds_more(lag.backup),
        is_overdue=lag.lacks_withdrawal or lag.is_behind_by(2 * INTERVAL),
        shares_disk=not service.settings.database_url and _disk(folder.path) == _disk(service.settings.sqlite_file),
        before_upgrade=tuple(folder.dated(BEFORE_UPGRADE)),
    )


def _disk(path: Path) -> int:
    return next(place for place in (path, *path.parents) if place.exists()).stat().st_dev
