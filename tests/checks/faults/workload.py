"""The clients. Each records every call with its times and the answer that it finally got."""

import random
import threading
import time
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import count
from typing import Any

import orjson
from rig.client import Client

from memoledger.api.service import Service
from memoledger.ledger.commands.connect import Issued, create_connection, revoke_connection
from memoledger.ledger.domain.event import COMMAND_LINE
from memoledger.ledger.domain.grant import Grant
from memoledger.ledger.errors import Unavailable

_HOT_KEYS = 3
_APPENDS_PER_LOG = 100
_DROPPED_REPLIES = 0.04
_GIVE_UP_SECONDS = 120


@dataclass(frozen=True)
class Call:
    account: str
    connection: int
    tool: str
    arguments: dict[str, Any]
    started: float
    ended: float
    reply: dict[str, Any]
    uncertain: bool
    """An earlier attempt got no answer, and so may have been carried out."""

    @property
    def code(self) -> str | None:
        return None if self.reply["ok"] else str(self.reply["error"]["code"])

    @property
    def may_have_landed(self) -> bool:
        """Two refusals leave the fate of an unanswered attempt open.

        A revocation hides it. And a retry can overtake an append and find no memory, which exists by the time
        that the first attempt arrives: a refusal does not use up its request key.
        """
        overtaken = self.code == "not_found" and self.arguments.get("mode") == "append"
        return self.uncertain and (overtaken or self.code == "connection_revoked")


@dataclass
class Record:
    calls: list[Call] = field(default_factory=list)
    revoked_at: dict[tuple[str, int], float] = field(default_factory=dict)
    acknowledged: set[str] = field(default_factory=set)
    unanswered: list[int] = field(default_factory=list)


class Agent:
    def __init__(
        self, number: int, seed: int, account: str, service: Service, ports: list[int], record: Record
    ) -> None:
        self._number, self._account, self._service, self._ports, self._record = number, account, service, ports, record
        self._random = random.Random(f"{seed} {number}")
        self._serial = count()
        self._sent: list[dict[str, Any]] = []
        self._clients: list[Client] = []

    def run(self, stop: threading.Event) -> None:
        self._connect()
        actions = {
            self._create: 25,
            self._revise: 25,
            self._append: 25,
            self._retry: 8,
            self._read: 15,
            self._revoke: 2,
        }
        while not stop.is_set():
            self._random.choices(list(actions), list(actions.values()))[0]()

    def _create(self) -> None:
        self._save(f"own-{self._number}-{next(self._serial)}", expected_revision=0)

    def _revise(self) -> None:
        key = self._hot_key()
        memory = self._call("read", {"memory_key": key}).get("memory", {})
        self._save(key, expected_revision=memory.get("revision", 0))

    def _append(self) -> None:
        key = f"log-{len(self._record.acknowledged) // (_APPENDS_PER_LOG * 6)}"
        if not self._save(key, mode="append")["ok"]:
            self._save(key, expected_revision=0)

    def _retry(self) -> None:
        if self._sent:
            self._call("save", self._random.choice(self._sent))

    def _read(self) -> None:
        self._call("read", {"memory_key": self._hot_key()})

    def _revoke(self) -> None:
        """Race a revocation against a save, then try the dead key for a while."""
        number = self._issued.connection.id

        def revoke() -> None:
            with suppress(Unavailable):
                revoke_connection(self._service.ledger, self._account, COMMAND_LINE, number)
                self._record.revoked_at[self._account, number] = time.monotonic()

        revoking = threading.Thread(target=revoke)
        revoking.start()
        self._create()
        revoking.join()
        self._read()
        self._create()
        self._connect()

    def _connect(self) -> None:
        for client in self._clients:
            client.connection.close()
        for _ in range(_GIVE_UP_SECONDS * 10):
            with suppress(Unavailable):
                grant = Grant("faults", "write", "none")
                self._issued: Issued = create_connection(
                    self._service.ledger, self._account, COMMAND_LINE, "agent", grant, 30
                )
                self._clients, self._sent = [Client(port, self._issued.key) for port in self._ports], []
                return
            time.sleep(0.1)
        raise TimeoutError("The database did not come back.")

    def _hot_key(self) -> str:
        return f"hot-{self._random.randrange(_HOT_KEYS)}"

    def _save(self, memory_key: str, **how: object) -> dict[str, Any]:
        """The text is the request key, so that each event in the log names the call that made it."""
        marker = f"call-{self._number:02}-{next(self._serial):06}"
        arguments = {"memory_key": memory_key, "request_key": marker, "title": "故障", "body": marker, **how}
        reply = self._call("save", arguments)
        if reply["ok"]:
            self._sent.append(arguments)
            self._record.acknowledged.add(marker)
        return reply

    def _call(self, tool: str, arguments: dict[str, Any]) -> dict[str, Any]:
        started, uncertain = time.monotonic(), False
        while (reply := self._attempt(tool, arguments)) is None:
            uncertain = True
            self._record.unanswered.append(self._number)
            if time.monotonic() > started + _GIVE_UP_SECONDS:
                raise TimeoutError("The servers did not come back.")
        call = Call(
            self._account, self._issued.connection.id, tool, arguments, started, time.monotonic(), reply, uncertain
        )
        self._record.calls.append(call)
        return reply

    def _attempt(self, tool: str, arguments: dict[str, Any]) -> dict[str, Any] | None:
        client = self._random.choice(self._clients)
        with suppress(OSError):
            if self._random.random() < _DROPPED_REPLIES:  # The retry then races the call itself.
                with client:
                    client.connection.request("POST", f"/api/v1/{tool}", orjson.dumps(arguments), client.headers)
                return None
            reply: dict[str, Any] = client.call(tool, **arguments)
            if reply["ok"] or reply["error"]["code"] != "unavailable":
                return reply
        time.sleep(0.05)
        return None
