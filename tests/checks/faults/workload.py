"""The clients. They retry an unanswered call unchanged, and mend a refused one under the same request key."""

import random
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from itertools import count

import orjson
from rig.client import Client

from memoledger.api.application.service import Service
from memoledger.ledger.commands.connect import Issued, create_connection, revoke_connection
from memoledger.ledger.domain.event import COMMAND_LINE
from memoledger.ledger.domain.grant import Grant
from memoledger.ledger.errors import Unavailable

from .record import Call, Json, Record, last_request_key, unpinning_key

_HOT_KEYS = 3
_SAVES_PER_LOG = 600
_SAVES_PER_LONG_MEMORY = 1_500
_FILLER = "一行很长的记录 and some more words. " * 4
_LONG_TEXT = "\n".join([_FILLER] * (3_900 // (len(_FILLER) + 1)))
"""Two appended lines take it past 4,000 characters, from where the ledger may store changes instead of texts."""
_MOST_MENDS = 2
_DROPPED_REPLIES = 0.04
_GIVE_UP_SECONDS = 900


class Agent:
    """One client, which picks actions at random and sends each request to any server."""

    def __init__(
        self, number: int, seed: int, account: str, service: Callable[[], Service], ports: list[int], record: Record
    ) -> None:
        """`service` gives the database as it is now, since a restore replaces it."""
        self._number, self._account, self._service, self._ports, self._record = number, account, service, ports, record
        self._random = random.Random(f"{seed} {number} {record.project}")
        self._serial = count()
        self._sent: list[Json] = []
        self._clients: list[Client] = []

    def run(self, stop: threading.Event) -> None:
        self._connect()
        weights = {
            self._create: 15,
            self._revise: 20,
            self._append: 20,
            self._append_to_long: 10,
            self._revise_long: 8,
            self._overtake: 4,
            self._retry: 8,
            self._read: 13,
            self._revoke: 2,
            self._edit: 10,
            self._retire: 4,
            self._supersede: 4,
            self._pin_and_unpin: 2,
        }
        actions = list(weights)
        actions[self._number % len(actions)]()  # So that even a short run has every kind of action.
        while not stop.is_set():
            self._random.choices(actions, list(weights.values()))[0]()

    def _create(self) -> None:
        self._save(self._new_save(self._own_key()) | {"expected_revision": 0})

    def _revise(self) -> None:
        self._rewrite(self._hot_key(), lambda body: [])

    def _append(self) -> None:
        self._add_line(self._new_save(f"log-{len(self._record.acknowledged) // _SAVES_PER_LOG}"))

    def _append_to_long(self) -> None:
        save = self._new_save(self._long_key())
        self._add_line(save | {"body": f"{save['body']} {_FILLER}"}, opening=f"{_LONG_TEXT}\n")

    def _revise_long(self) -> None:
        def change_one_line(body: str) -> list[str]:
            lines = (body or _LONG_TEXT).split("\n")
            lines[self._random.randrange(len(lines))] += " 改"
            return lines

        self._rewrite(self._long_key(), change_one_line)

    def _edit(self) -> None:
        """Replace the request key on the last line, which someone else may replace first."""
        read = self._call("read", {"memory_key": self._shared_key()})
        if read.memory:
            save = self._new_save(read.memory["memory_key"])
            old_text = last_request_key(read.memory["body"])
            self._save(save | {"mode": "edit", "old_text": old_text, "keywords": save["request_key"]})

    def _retire(self) -> None:
        read = self._call("read", {"memory_key": self._shared_key()})
        if read.memory:
            save = self._new_save(read.memory["memory_key"])
            del save["title"]
            self._save(save | {"mode": "retire", "expected_revision": read.revision})

    def _supersede(self) -> None:
        read = self._call("read", {"memory_key": self._shared_key()})
        if read.memory:
            self._save(
                self._new_save(self._own_key()) | {"expected_revision": 0, "supersedes": read.memory["memory_key"]}
            )

    def _pin_and_unpin(self) -> None:
        memory_key = self._own_key()
        self._save(self._new_save(memory_key) | {"expected_revision": 0, "pinned": True})
        self._save({"memory_key": memory_key, "request_key": unpinning_key(memory_key), "mode": "unpin"})

    def _rewrite(self, memory_key: str, edit: Callable[[str], list[str]]) -> None:
        """Read, edit and save. After a conflict, do it again under the same request key."""
        save = self._new_save(memory_key)
        for _ in range(1 + _MOST_MENDS):
            read = self._call("read", {"memory_key": memory_key})
            body = "\n".join([*edit(read.memory.get("body", "")), save["body"]])
            if self._save(save | {"body": body, "expected_revision": read.revision}).code != "revision_conflict":
                return

    def _add_line(self, save: Json, opening: str = "") -> None:
        if self._save(save | {"mode": "append"}).code == "not_found":
            self._mend_append(save, opening)

    def _mend_append(self, save: Json, opening: str = "") -> None:
        """Create the memory under the refused append's request key, or append after all if someone else just has."""
        if self._save(save | {"body": opening + save["body"], "expected_revision": 0}).code == "revision_conflict":
            self._save(save | {"mode": "append"})

    def _overtake(self) -> None:
        """Hold back an append's first attempt until its retry is refused, then let it race the mended call."""
        save = self._new_save(self._own_key())
        append = save | {"mode": "append"}
        self._call("save", append, uncertain=True)
        if self._random.random() < 0.7:
            self._save(self._new_save(save["memory_key"]) | {"expected_revision": 0})
        with suppress(OSError):
            self._send_and_hang_up("save", append)
        self._call("read", {"memory_key": save["memory_key"]})
        self._mend_append(save)

    def _retry(self) -> None:
        if self._sent:
            self._call("save", self._random.choice(self._sent))

    def _read(self) -> None:
        self._call("read", {"memory_key": self._hot_key()})

    def _revoke(self) -> None:
        """Race a revocation against a save, then try the dead key for a while."""
        number, key = self._issued.connection.id, self._issued.key

        def revoke() -> None:
            with suppress(Unavailable):
                revoke_connection(self._service().ledger, self._account, COMMAND_LINE, number)
                self._record.revoked_at[self._account, number] = time.monotonic()
                self._record.revoked_keys.append(key)

        self._record.revoking_from[self._account, number] = time.monotonic()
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
                grant = Grant(self._record.project, "write", "none")
                self._issued: Issued = create_connection(
                    self._service().ledger, self._account, COMMAND_LINE, "agent", grant, 30
                )
                self._clients, self._sent = [Client(port, self._issued.key) for port in self._ports], []
                return
            if self._record.is_abandoned:
                break
            time.sleep(0.1)
        raise TimeoutError("The database did not come back.")

    def _own_key(self) -> str:
        return f"own-{self._number}-{next(self._serial)}"

    def _hot_key(self) -> str:
        return f"hot-{self._random.randrange(_HOT_KEYS)}"

    def _shared_key(self) -> str:
        return self._random.choice([self._hot_key, self._long_key])()

    def _long_key(self) -> str:
        return f"long-{len(self._record.acknowledged) // _SAVES_PER_LONG_MEMORY}-{self._random.randrange(_HOT_KEYS)}"

    def _new_save(self, memory_key: str) -> Json:
        """Arguments whose text is the request key. It stays at the start of the last line, to tell who saved what."""
        request_key = f"{self._record.project}-{self._number:02}-{next(self._serial):06}"
        return {"memory_key": memory_key, "request_key": request_key, "title": "故障", "body": request_key}

    def _save(self, arguments: Json) -> Call:
        call = self._call("save", arguments)
        if call.code is None:
            self._sent.append(arguments)
            self._record.acknowledged.add(arguments["request_key"])
        return call

    def _call(self, tool: str, arguments: Json, *, uncertain: bool = False) -> Call:
        """Send the arguments until they are answered, and record that."""
        started = asked = time.monotonic()
        while (reply := self._attempt(tool, arguments)) is None:
            uncertain, asked = True, time.monotonic()
            self._record.unanswered.append(self._number)
            if self._record.is_abandoned or asked > started + _GIVE_UP_SECONDS:
                raise TimeoutError("The servers did not come back.")
        connection = self._issued.connection.id
        call = Call(self._account, connection, tool, arguments, reply, started, asked, time.monotonic(), uncertain)
        self._record.calls.append(call)
        return call

    def _attempt(self, tool: str, arguments: Json) -> Json | None:
        """The answer to one request, or None if it got none or the server was unavailable."""
        with suppress(OSError):
            if self._random.random() < _DROPPED_REPLIES:  # The retry then races the call itself.
                self._send_and_hang_up(tool, arguments)
                return None
            reply: Json = self._random.choice(self._clients).call(tool, **arguments)
            if reply["ok"] or reply["error"]["code"] != "unavailable":
                return reply
        time.sleep(0.05)
        return None

    def _send_and_hang_up(self, tool: str, arguments: Json) -> None:
        with self._random.choice(self._clients) as client:
            client.connection.request("POST", f"/api/v1/{tool}", orjson.dumps(arguments), client.headers)
