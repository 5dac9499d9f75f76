"""Leaving out the tests that need more than Python.

Whatever starts a server of another project, mounts a disk or downloads a model first calls `require`. So no test has
to say what it needs, and none can forget to.
"""

import pytest

python_only = False
"""pytest sets this unless it is given `--all`. The checks leave nothing out."""


def require(part: str) -> None:
    """Skip the current test in a run that has only Python. In any other, a missing part fails where it is used."""
    if python_only:
        pytest.skip(f"need {part}")
