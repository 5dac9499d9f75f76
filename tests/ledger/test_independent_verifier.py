"""The verifier printed in docs/auditing.md works as it stands, and imports nothing of ours."""

import hashlib
import re
import subprocess
import sys
from pathlib import Path

from story import tell

RELEASED = "117af1c081e143e47fcd41d016673c0bfe8f99362132a1e6b6f5795800a78778"
"""The SHA-256 of the verifier that auditors have had since format 1. It must go on working unchanged."""


def test_the_documented_verifier_accepts_an_export_and_refuses_a_changed_one(embedded, tmp_path):
    (code,) = re.findall(
        r"```python\n(.*?)```", (Path(__file__).parents[2] / "docs/auditing.md").read_text(), re.DOTALL
    )
    assert hashlib.sha256(code.encode()).hexdigest() == RELEASED
    assert len(code.splitlines()) <= 30
    assert "import memoledger" not in code
    assert "from memoledger" not in code
    tell(embedded)
    log, checkpoint = tmp_path / "log.jsonl", tmp_path / "checkpoint.json"
    embedded.cli("log", "export", "owner", "--output", log, "--with-content")
    key = embedded.cli_json("log", "checkpoint", "owner", "--output", checkpoint)["public_key"]

    def run():
        return subprocess.run([sys.executable, "-I", "-c", code, log, checkpoint, key], capture_output=True, text=True)

    assert ("第二版" in run().stdout, "追加的一行" in run().stdout) == (True, True)
    assert run().returncode == 0
    whole = log.read_text()
    for changed in (whole.replace('"actor_name":"B"', '"actor_name":"A"'), whole[: whole.rindex('{"account"')]):
        log.write_text(changed)
        assert run().returncode == 1
