"""Fetches and converts models into a staging folder, in a process of its own, whose memory ends with it.

The process reads a pickled `Job` on stdin, and writes progress or a refusal to stdout, as lines of JSON.
"""

import json
import os
import pickle
import shutil
import subprocess
import sys
import threading
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from ...ledger.errors import Unfinished
from ...ledger.progress import Progress
from .catalogue import Source
from .hub import download
from .local_files import find_file


@dataclass(frozen=True)
class Job:
    sources: list[Source]
    origin: Path | None
    """The folder with the published files, or None for the hub."""
    staging: Path


def stage(job: Job, lock: int, progress: Progress) -> None:
    """The process shares the lock, so that no later install starts while it can still write."""
    with subprocess.Popen(
        [sys.executable, "-P", "-c", f"from {__name__} import main; main()"],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        pass_fds=[lock],
    ) as process:
        assert process.stdin
        assert process.stdout
        try:
            pickle.dump(job, process.stdin)
            process.stdin.flush()
            for line in process.stdout:
                match json.loads(line):
                    case {"done": done, "total": total}:
                        progress(done, total)
                    case {"errno": number, "strerror": text, "filename": filename}:
                        raise OSError(number, text, filename)
                    case {"template": template, "values": values}:
                        raise Unfinished(template, **values)
            if process.wait():
                raise _failed(f"exit status {process.returncode}")
        finally:
            process.kill()


def main() -> None:
    job: Job = pickle.load(sys.stdin.buffer)
    threading.Thread(target=_end_with_parent, args=[job], daemon=True).start()
    try:
        _perform(job)
    except Unfinished as refusal:
        _tell(template=refusal.template, values=refusal.values)
    except OSError as error:
        _tell(errno=error.errno, strerror=error.strerror or str(error), filename=error.filename)
    except Exception as error:
        failure = _failed(f"{type(error).__name__}: {error}")
        _tell(template=failure.template, values=failure.values)


def _perform(job: Job) -> None:
    from .conversion import convert  # It needs the optional extra.

    done, total = 0, sum(source.size for source in job.sources)
    for source in job.sources:
        files = {}
        for file in source.files:
            _report_progress(total, done, 0)
            if job.origin:
                files[file.name] = find_file(source, file, job.origin)
            else:
                files[file.name] = job.staging / file.name
                download(source, file, files[file.name], partial(_report_progress, total, done))
            done += file.size
        _report_progress(total, done, 0)
        convert(source, files, job.staging / source.role)


def _report_progress(total: int, earlier_files: int, this_file: int) -> None:
    _tell(done=earlier_files + this_file, total=total)


def _tell(**message: object) -> None:
    with suppress(BrokenPipeError):
        print(json.dumps(message), flush=True)


def _end_with_parent(job: Job) -> None:
    """The pipe closes when the parent dies, however it dies."""
    os.read(sys.stdin.fileno(), 1)
    shutil.rmtree(job.staging, ignore_errors=True)
    os._exit(1)


def _failed(cause: str) -> Unfinished:
    return Unfinished("The model could not be prepared (%(cause)s). It takes about 600 MB of memory.", cause=cause)
