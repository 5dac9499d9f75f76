"""What the operator can configure, read from `MEMOLEDGER_*` variables."""

import os
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Self

from platformdirs import user_data_path

from .errors import Misconfigured

_ORIGIN = re.compile(r"https?://(\[[0-9A-Fa-f:]+\]|[A-Za-z0-9._-]+)(:[0-9]{1,5})?")
_OFF = ("off", "no", "none", "false", "0")
DEFAULT_BACKUP_FOLDER = "backups"


@dataclass(frozen=True)
class Settings:
    data_dir: Path
    database_url: str | None = field(default=None, repr=False)
    public_url: str | None = None
    signing_key_file: Path | None = None
    rate_limit: int = 6000
    search_cache_mb: int = 1024
    read_log_days: int = 90
    allowed_hosts: tuple[str, ...] = ()
    allowed_origins: tuple[str, ...] = ()
    trusted_proxies: int = 0
    metrics_token: str | None = field(default=None, repr=False)
    model_dir: Path = Path("models")
    """If it is relative, it is taken to be in the data folder."""
    backup_dir: Path | None = None
    """Where the automatic backup is kept, unless that is off."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "model_dir", (self.data_dir / self.model_dir).absolute())

    @property
    def sqlite_file(self) -> Path:
        return self.data_dir / "memoledger.db"

    @classmethod
    def from_environment(cls, environment: Mapping[str, str] = os.environ) -> Self:
        def text(name: str) -> str | None:
            return environment.get(f"MEMOLEDGER_{name}", "").strip() or None

        def number(name: str, default: int) -> int:
            given = text(name) or str(default)
            if not re.fullmatch(r"[0-9]{1,9}", given):
                raise Misconfigured(f"MEMOLEDGER_{name} must be a whole number, 0 or more, not {given!r}.")
            return int(given)

        def names(name: str) -> tuple[str, ...]:
            return tuple(part.rstrip("/") for part in (text(name) or "").lower().replace(",", " ").split())

        def path(name: str) -> Path | None:
            given = text(name)
            return Path(given).expanduser().absolute() if given else None

        database_url = text("DATABASE_URL")
        if database_url and not database_url.startswith(("postgresql://", "postgres://")):
            raise Misconfigured("MEMOLEDGER_DATABASE_URL must start with postgresql://. Leave it unset to use SQLite.")
        public_url = (text("PUBLIC_URL") or "").rstrip("/") or None
        if public_url and not _ORIGIN.fullmatch(public_url):
            raise Misconfigured(
                "MEMOLEDGER_PUBLIC_URL must be a scheme and host without a path, like https://memory.example.org."
            )
        data_dir = path("DATA_DIR") or user_data_path("memoledger")
        backup_dir = path("BACKUP_DIR") or (None if database_url else data_dir / DEFAULT_BACKUP_FOLDER)
        return cls(
            data_dir=data_dir,
            database_url=database_url,
            public_url=public_url,
            signing_key_file=path("SIGNING_KEY_FILE"),
            rate_limit=number("RATE_LIMIT", cls.rate_limit),
            search_cache_mb=number("SEARCH_CACHE_MB", cls.search_cache_mb),
            read_log_days=number("READ_LOG_DAYS", cls.read_log_days),
            allowed_hosts=names("ALLOWED_HOSTS"),
            allowed_origins=names("ALLOWED_ORIGINS"),
            trusted_proxies=number("TRUSTED_PROXIES", cls.trusted_proxies),
            metrics_token=text("METRICS_TOKEN"),
            model_dir=path("MODEL_DIR") or cls.model_dir,
            backup_dir=None if (text("BACKUP_DIR") or "").lower() in _OFF else backup_dir,
        )
