import pytest
from checks.faults.planted import FAULTS
from checks.faults.run import run


@pytest.mark.parametrize("fault", FAULTS)
def test_the_checker_names_a_planted_fault(fault):
    outcome = run("sqlite", saves=150, kills=0, seed=1, plant=fault)
    assert fault in {violation.partition(":")[0] for violation in outcome.violations}
