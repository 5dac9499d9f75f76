"""The compose file, the pins, and the Python that scripts/run chooses."""

import os
import shutil
import subprocess
import sys
from configparser import ConfigParser
from dataclasses import fields
from pathlib import Path

import pytest
import yaml
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from memoledger.ledger.settings import Settings

ROOT = Path(__file__).parents[2]


def test_compose_passes_on_every_setting():
    passed = yaml.safe_load((ROOT / "compose.yaml").read_text())["services"]["memoledger"]["environment"]
    assert set(passed) == {f"MEMOLEDGER_{field.name.upper()}" for field in fields(Settings)} | {"HF_ENDPOINT"}
    assert [name for name, value in passed.items() if not value.startswith(f"${{{name}:-")] == []


@pytest.mark.parametrize(("system", "machine"), [("linux", "x86_64"), ("darwin", "arm64"), ("darwin", "x86_64")])
def test_each_dependency_has_one_pin_within_its_bounds(system, machine):
    def applying(lines):
        requirements = [Requirement(line) for line in lines.splitlines() if line]
        platform = {"sys_platform": system, "platform_machine": machine}
        return [each for each in requirements if each.marker is None or each.marker.evaluate(platform)]

    setup = ConfigParser()
    setup.read(ROOT / "setup.cfg")
    pins = applying((ROOT / "constraints.txt").read_text())
    versions = {canonicalize_name(pin.name): str(pin.specifier).removeprefix("==") for pin in pins}
    assert len(versions) == len(pins)
    for dependency in applying(setup["options"]["install_requires"] + setup["options.extras_require"]["meaning"]):
        assert versions[canonicalize_name(dependency.name)] in dependency.specifier


def choose_python(folder, pythons):
    """Ask prepare.sh, with a PATH on which each name is this Python claiming another version."""
    for name, version in pythons.items():
        claim = f"import sys; sys.version_info = {version}; exec(sys.argv[2])"
        (folder / name).write_text(f"#!{sys.executable}\n{claim}\n")
        (folder / name).chmod(0o755)
    script = f'source "$0"; PATH={folder}; choose_python'
    return subprocess.run(["bash", "-c", script, ROOT / "scripts/prepare.sh"], capture_output=True, text=True)


@pytest.mark.parametrize(
    ("pythons", "chosen"),
    [
        ({"python3": (3, 12, 1), "python3.14": (3, 14, 2)}, "python3"),
        ({"python3": (3, 15, 0), "python3.14": (3, 14, 2)}, "python3.14"),
        ({"python3": (3, 9, 6), "python3.15": (3, 15, 0), "python3.11": (3, 11, 9)}, "python3.11"),
        ({"python3": (3, 15, 0)}, "python3"),
    ],
)
def test_a_python_with_wheels_is_preferred(tmp_path, pythons, chosen):
    assert choose_python(tmp_path, pythons).stdout == f"{chosen}\n"


def test_without_a_new_enough_python_run_says_what_to_install(tmp_path):
    clone, programs = tmp_path / "clone", tmp_path / "bin"
    shutil.copytree(ROOT / "scripts", clone / "scripts")
    programs.mkdir()
    for name in ("bash", "dirname"):
        (programs / name).symlink_to(shutil.which(name))
    assert choose_python(programs, {"python3": (3, 9, 6)}).stdout == ""
    done = subprocess.run(clone / "scripts/run", env={**os.environ, "PATH": programs}, capture_output=True, text=True)
    assert (done.returncode, "needs Python 3.11 to 3.14" in done.stderr) == (1, True)


def test_run_goes_on_without_the_extra_and_does_not_try_it_at_every_start(tmp_path):
    shutil.copytree(ROOT / "scripts", tmp_path / "scripts")
    (tmp_path / ".venv/bin").mkdir(parents=True)
    programs = {"python": "", "pip": 'echo "$*" >>"$0.calls"; [[ $* != *meaning] ]]', "memoledger": 'echo "$@"'}
    for name, script in programs.items():
        (tmp_path / ".venv/bin" / name).write_text(f"#!/usr/bin/env bash\n{script}\n")
        (tmp_path / ".venv/bin" / name).chmod(0o755)
    for name in ("setup.cfg", "constraints.txt"):
        shutil.copy(ROOT / name, tmp_path)
    first, second = (subprocess.run(tmp_path / "scripts/run", capture_output=True, text=True) for _ in range(2))
    assert (first.stdout, "by words only" in first.stderr) == ("serve\n", True)
    assert (second.stdout, second.stderr) == ("serve\n", "")
    assert (tmp_path / ".venv/bin/pip.calls").read_text().count("[meaning]") == 1
