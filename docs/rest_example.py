"""Read, merge, save over REST, with retries. It needs only the standard library.

MEMORY_URL=http://127.0.0.1:8420 MEMORY_KEY=mlk_... python docs/rest_example.py "Sales figures are checked."
"""

import http.client
import json
import os
import sys
import time
import urllib.error
import urllib.request
import uuid


def call(tool: str, **arguments: object) -> dict:
    """Repeat the very same call while its fate is unknown. A save's request_key makes that safe."""
    headers = {"Authorization": f"Bearer {os.environ['MEMORY_KEY']}", "Content-Type": "application/json"}
    body = json.dumps(arguments, ensure_ascii=False).encode()
    request = urllib.request.Request(f"{os.environ['MEMORY_URL']}/api/v1/{tool}", body, headers)
    for attempt in range(6):
        wait = 0.2 * 2**attempt
        try:
            with urllib.request.urlopen(request, timeout=30) as response:
                return json.load(response)
        except urllib.error.HTTPError as error:
            if error.code != 429 and error.code < 500:
                return json.load(error)
            wait = float(error.headers.get("Retry-After", wait))
        except (OSError, http.client.HTTPException):
            pass
        time.sleep(wait)
    sys.exit("The server did not answer.")


def read_progress() -> dict | None:
    return call("read", memory_key="progress", scope="project").get("memory")


def record_progress(line: str) -> dict:
    """To add a line, mode="append" is simpler. This is the routine for any other change."""
    # One key for all attempts, mended ones too. One that timed out may still land, and only one may be saved.
    request_key = str(uuid.uuid4())
    for _ in range(10):
        current = read_progress()
        saved = call(
            "save",
            memory_key="progress",
            request_key=request_key,
            expected_revision=current["revision"] if current else 0,
            title=current["title"] if current else "Progress",
            kind="progress",
            body=f"{current['body']}\n{line}" if current else line,
        )
        if saved["ok"]:
            return saved["memory"]
        if saved["error"]["code"] == "request_key_reused":  # An earlier attempt was saved after all.
            return read_progress() or sys.exit("The line was saved, but the memory is no longer available.")
        if saved["error"]["code"] != "revision_conflict":  # On a conflict, go round and merge into the new text.
            sys.exit(saved["error"]["message"])
    sys.exit("Others kept saving first.")


if __name__ == "__main__":
    print("Saved memory #{id}, v{revision}.".format(**record_progress(sys.argv[1])))
