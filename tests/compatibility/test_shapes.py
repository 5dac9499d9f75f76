import json

import pytest
from checks.interface import JSON_OUTPUTS, PINNED, observe, without_pinned_output
from compatibility.shapes import changes


@pytest.mark.parametrize("pinned", PINNED, ids=lambda path: path.stem)
def test_nothing_pinned_is_removed_renamed_or_retyped(pinned):
    assert changes(json.loads(pinned.read_text()), observe(pinned)) == []


def test_every_command_with_json_has_a_pinned_shape():
    pinned = json.loads(JSON_OUTPUTS.read_text())
    assert without_pinned_output(pinned) == [], "add a case to json_outputs.py, then run scripts/check interface"
