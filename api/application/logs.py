"""Logs as JSON lines on stderr. They name routes, codes and code locations, and never what a caller sent."""

import logging
import sys
import traceback
from pathlib import Path
from typing import Any

import orjson
import structlog

from memoledger.ledger.clock import stamp, system_clock


class _Stderr:
    def msg(self, line: bytes) -> None:
        try:
            sys.stderr.buffer.write(line)
            sys.stderr.buffer.flush()
        except OSError:
            pass  # A full disk must not fail a request that has been served.

    info = warning = error = msg


def _render(logger: object, level: str, event: Any) -> bytes:
    return orjson.dumps({"time": stamp(system_clock()), "level": level, **event}, option=orjson.OPT_APPEND_NEWLINE)


log = structlog.wrap_logger(_Stderr(), [_render], structlog.make_filtering_bound_logger(logging.INFO)).bind()


def describe_exception(error: BaseException) -> dict[str, object]:
    """Its type and where it was raised. Its message may quote a memory."""
    frames = traceback.extract_tb(error.__traceback__)
    places = [f"{Path(*Path(frame.filename).parts[-2:])}:{frame.lineno} {frame.name}" for frame in frames]
    return {"exception": type(error).__name__, "stack": places}


class LibraryLogs(logging.Handler):
    """Passes on the records of gunicorn and Flask, less the parts that quote a request."""

    def emit(self, record: logging.LogRecord) -> None:
        template = str(record.msg)
        quotes_request = template.startswith(("Invalid request", "Error handling request"))
        message = " ".join(template.split()[: 2 if template.startswith("Invalid") else 3]) if quotes_request else None
        error = record.exc_info[1] if record.exc_info else None
        write = log.error if record.levelno >= logging.ERROR else log.warning
        write(message or record.getMessage(), logger=record.name, **(describe_exception(error) if error else {}))
