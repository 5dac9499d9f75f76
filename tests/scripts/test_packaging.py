import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest
from rig.server import Installation, Server

ROOT = Path(__file__).parents[2]


def run(*command, cwd):
    return subprocess.run(list(map(str, command)), cwd=cwd, check=True, capture_output=True, text=True).stdout


@pytest.fixture
def clone(tmp_path):
    """The work tree as one commit, without what git ignores."""
    clone = tmp_path / "clone"
    for name in run("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", cwd=ROOT).split("\0"):
        if (ROOT / name).is_file():
            (clone / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, clone / name)
    for command in (
        ["init"],
        ["add", "."],
        ["-c", "user.name=t", "-c", "user.email=t@example.org", "commit", "-m", "t"],
    ):
        run("git", *command, cwd=clone)
    return clone


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_an_install_works_outside_the_checkout(tmp_path, clone, source):
    target = f"git+file://{clone}"
    if source == "wheel":
        run(sys.executable, "-m", "build", "--outdir", tmp_path / "dist", clone, cwd=tmp_path)
        (target,) = (tmp_path / "dist").glob("*.whl")
    venv = tmp_path / "venv"
    run(sys.executable, "-m", "venv", "--without-pip", venv, cwd=tmp_path)
    run(sys.executable, "-m", "pip", "--python", venv / "bin/python", "install", "--no-deps", target, cwd=tmp_path)
    shutil.rmtree(clone)
    # Borrows the dependencies. A folder added this way does not run its hook for the editable install.
    (next(venv.glob("lib/*/site-packages")) / "dependencies.pth").write_text(sysconfig.get_path("purelib"))
    assert str(venv) in run(
        venv / "bin/python", "-c", "import memoledger.mcp.endpoint as m; print(m.__file__)", cwd=tmp_path
    )

    with (
        Server(Installation(tmp_path / "home"), program=(str(venv / "bin/memoledger"), "serve")) as server,
        server.client() as client,
    ):
        client.headers["Accept-Language"] = "zh"
        for path in ("/readyz", "/api/v1/openapi.json", "/sign-in", "/static/base.css"):
            assert client.request("GET", path)[0] == 200
