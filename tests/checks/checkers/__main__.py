"""Run this folder's tests, which the suite leaves out. Arguments go to pytest."""

import sys
from pathlib import Path

import pytest

sys.exit(pytest.main([str(Path(__file__).parent), "--all", "-q", *sys.argv[1:]]))
