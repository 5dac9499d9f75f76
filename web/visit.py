"""One request to a page: who is here, and what they sent."""

import re
import tempfile
from collections.abc import Callable
from dataclasses import dataclass
from typing import IO

from flask import Response, current_app, g, render_template, request, send_file, session

from ..api.service import Service
from ..api.wire import REFUSAL
from ..ledger.clock import parse_time
from ..ledger.commands.edit import Memories
from ..ledger.domain.content import check_choice, is_storable
from ..ledger.domain.event import Actor
from ..ledger.domain.memory_state import MemoryState
from ..ledger.errors import Invalid, Refusal
from ..ledger.identity.logins import web_actor
from ..ledger.limits import LARGEST_INTEGER
from ..ledger.store.account_table import AccountRow
from ..ledger.store.application import no_such_memory
from ..ledger.store.engines.database import unavailable
from ..ledger.store.log import Log
from .labels import LABELS, explain
from .language import zone


@dataclass(frozen=True)
class Member:
    """The signed-in account. Pages reach memories only through it, and so only the member's own."""

    service: Service
    account: AccountRow

    @property
    def actor(self) -> Actor:
        return web_actor(self.account)

    @property
    def memories(self) -> Memories:
        return Memories(self.service.ledger, self.account.id, self.actor)

    @property
    def log(self) -> Log:
        return self.service.ledger.log(self.account.id)

    def memory(self, number: int) -> MemoryState:
        found = self.service.current(self.account).by_id(number)
        if found is None:
            raise no_such_memory(number)
        return found

    def projects(self) -> list[str]:
        return self.service.finder(self.account).projects()


def service() -> Service:
    wired: Service = current_app.extensions["memoledger"]
    return wired


def member() -> Member:
    return Member(service(), g.account)


def begin_login(token: str) -> None:
    session.clear()  # Also replaces the CSRF token, so that nothing of an earlier visitor's is accepted.
    g.pop("csrf_token", None)
    session["login"] = token
    session.permanent = True


def public_address() -> str:
    return service().settings.public_url or request.host_url.rstrip("/")


def refused(template: str, refusal: Refusal, /, **context: object) -> tuple[str, int]:
    """A page again, with the reason why its form was not accepted."""
    request.environ[REFUSAL] = refusal
    return render_template(template, error=explain(refusal), faulty=refusal.fields, **context), refusal.status


def download(write: Callable[[IO[bytes]], object], name: str, media_type: str) -> Response:
    """Written out first: a failure is then a page, not half a file, and a slow reader holds no database."""
    try:
        file = tempfile.TemporaryFile()  # noqa: SIM115 - the response closes it
        write(file)
        size = file.tell()
        file.seek(0)
    except OSError as error:
        raise unavailable(f"temporary storage: {error.strerror}") from error
    response = send_file(file, media_type, as_attachment=True, download_name=name)
    response.content_length = size
    return response


def text_value(name: str) -> str | None:
    text = request.values.get(name, "").strip()
    if not is_storable(text):
        raise Invalid("The %(name)s holds a NUL or a lone surrogate. Remove it.", name=name)
    return text or None


def choice_value(name: str) -> str | None:
    """A value of the group of labels with the same name."""
    chosen = text_value(name)
    if chosen is not None:
        check_choice(name, chosen, LABELS[name])
    return chosen


def number_value(name: str, default: int | None = None) -> int:
    text = text_value(name)
    if text is None and default is not None:
        return default
    if text is None or not re.fullmatch(r"[0-9]{1,16}", text):
        raise Invalid("The %(name)s must be a whole number.", name=name)
    return min(int(text), LARGEST_INTEGER)


def time_value(name: str, *, end_of_day: bool = False) -> str | None:
    """A date or time as the visitor's browser shows it."""
    text = text_value(name)
    return parse_time(text, zone=zone(), end_of_day=end_of_day) if text else None
