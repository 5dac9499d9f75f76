"""Losing the database under running servers, and going back to an automatic backup."""

import shutil
import subprocess
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import ExitStack

from rig.corpus import direct
from rig.server import Installation, Server

from memoledger.api.application.jobs.safekeeping import BACKUP_LOCK
from memoledger.ledger.commands.connect import create_connection
from memoledger.ledger.domain.event import COMMAND_LINE
from memoledger.ledger.domain.grant import Grant

from .record import Record

_PATIENCE_SECONDS = 600
_MOST_PROBES = 10


class Disasters:
    """Each yields the promises that were broken. `service` is the database as it is now."""

    def __init__(
        self, installation: Installation, servers: list[Server], stack: ExitStack, counts: Counter[str]
    ) -> None:
        self._installation, self._servers, self._stack, self._counts = installation, servers, stack, counts
        self.service = stack.enter_context(direct(installation))

    def swap_file(self) -> Iterator[str]:
        """Move or delete SQLite's files while the clients go on. The servers' last backup must lose no save."""
        if "is using this database" not in self._installation.attempt("restore", "--replace").stderr:
            yield "restore under a running server: it was not refused"
        if self.service.settings.database_url:
            return
        away = self._installation.folder / f"moved-{self._counts['files swapped']}"
        away.mkdir()
        for file in sorted(self.service.settings.data_dir.glob("memoledger.db*")):
            file.rename(away / file.name)
        if self._counts["files swapped"] % 2:
            shutil.rmtree(away)
        self._counts["files swapped"] += 1
        for server in self._servers:
            try:
                server.process.wait(_PATIENCE_SECONDS)
            except subprocess.TimeoutExpired:
                yield "orphaned server: it did not end"
                server.stop()
        self._restore()

    def roll_back(self, record: Record) -> Iterator[str]:
        """Restore the automatic backup over a database that is ahead of it, once the clients have stopped."""
        self._installation.run("backup")
        while self.service.database.task_lock(BACKUP_LOCK).is_held():  # A server's own would take the next saves in.
            time.sleep(0.1)
        held = self._save_more(record)
        for server in self._servers:
            server.stop()
        self._restore("--replace")
        for key in record.revoked_keys:
            with self._servers[0].client(key) as client:
                if client.call("status")["ok"]:
                    yield "access after revocation: a restore has brought a key back"
        keys = {account: self._new_key(account, record) for account in record.first_seqs}
        for account, memory_key, revision in held:
            with self._servers[-1].client(keys[account]) as client:
                now = client.call("read", memory_key=memory_key).get("memory", {}).get("revision", 0)
                if now < revision:
                    self._counts["revisions rolled back"] += 1
                    client.call("save", **_rewrite(memory_key, "other", now))
                    if client.call("save", **_rewrite(memory_key, "stale", revision))["ok"]:
                        yield f"overwrite after a restore: {memory_key} v{revision} was given out twice"

    def _save_more(self, record: Record) -> list[tuple[str, str, int]]:
        """Revise and create a few memories that the backup lacks, and return the revisions that this agent holds."""
        held = []
        for account in record.first_seqs:
            used = sorted({call.arguments["memory_key"] for call in record.calls if call.account == account})
            with self._servers[0].client(self._new_key(account, record)) as client:
                for memory_key in ("new", *used[:_MOST_PROBES]):
                    now = client.call("read", memory_key=memory_key).get("memory", {}).get("revision", 0)
                    if saved := client.call("save", **_rewrite(memory_key, "lost", now)).get("memory"):
                        held.append((account, memory_key, saved["revision"]))
        return held

    def _new_key(self, account: str, record: Record) -> str:
        grant = Grant(record.project, "write", "none")
        return create_connection(self.service.ledger, account, COMMAND_LINE, "probe", grant, 30).key

    def _restore(self, *options: str) -> None:
        self._installation.run("restore", *options)
        self._counts["automatic backups restored"] += 1
        self.service = self._stack.enter_context(direct(self._installation))
        for server in self._servers:
            server.start()


def _rewrite(memory_key: str, body: str, revision: int) -> dict[str, object]:
    request_key = f"probe-{body}-{memory_key}"
    return {
        "memory_key": memory_key,
        "request_key": request_key,
        "title": "故障",
        "body": body,
        "expected_revision": revision,
    }
