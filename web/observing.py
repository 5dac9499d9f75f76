"""One log line and one measurement for each request."""

import os
import re
import time
from collections.abc import Iterable
from contextlib import suppress
from functools import cache
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from prometheus_client import CollectorRegistry, Histogram, generate_latest
from prometheus_client.multiprocess import MultiProcessCollector

from memoledger.api.application.logs import log
from memoledger.api.http.wire import REFUSAL
from memoledger.ledger.errors import Damaged, Misconfigured, Refusal, Unavailable

REQUEST_ID = "memoledger.request_id"
_GIVEN_ID = re.compile(r"[0-9a-fA-F-]{8,40}")
_BUCKETS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.1, 0.5, 2.5, 10)


class Observer:
    def __init__(self, app: WSGIApplication) -> None:
        self._app = app
        self._registry = CollectorRegistry()
        seconds = Histogram(
            "memoledger_request_seconds",
            "Time to answer a request, by route, HTTP status and refusal.",
            ["route", "status", "code"],
            buckets=_BUCKETS,
            registry=self._registry,
        )
        self._series = cache(seconds.labels)

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        started = time.perf_counter()
        given = environ.get("HTTP_X_REQUEST_ID")
        request_id = environ[REQUEST_ID] = given if given and _GIVEN_ID.fullmatch(given) else os.urandom(8).hex()

        def observe(status: str, headers: list[tuple[str, str]], exc_info: Any = None) -> Any:
            self._record(environ, status[:3], time.perf_counter() - started)
            return start_response(status, [*headers, ("X-Request-Id", request_id)], exc_info)

        return self._app(environ, observe)

    def metrics(self) -> bytes:
        """Under gunicorn, those of all this host's workers."""
        if "PROMETHEUS_MULTIPROC_DIR" not in os.environ:
            return generate_latest(self._registry)
        combined = CollectorRegistry()
        MultiProcessCollector(combined)  # type: ignore[no-untyped-call]
        return generate_latest(combined)

    def _record(self, environ: WSGIEnvironment, status: str, seconds: float) -> None:
        # The route's pattern, not the path: one-time links hold their secret there.
        rule = getattr(environ.get("werkzeug.request"), "url_rule", None)
        route = rule.rule if rule else "unknown"
        refusal: Refusal | None = environ.get(REFUSAL)
        with suppress(OSError):  # The figures live in files, and a full disk must not fail a served request.
            self._series(route, status, refusal.code if refusal else "").observe(seconds)
        more = {"code": refusal.code} if refusal else {}
        if isinstance(refusal, Unavailable | Damaged | Misconfigured):
            more["cause"] = getattr(refusal, "cause", str(refusal))
        log.info("request", id=environ[REQUEST_ID], route=route, status=int(status), ms=round(seconds * 1e3, 2), **more)
