import json
import pickle
import shutil
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from click.testing import CliRunner
from rig.tiny_model import install_tiny_model, tiny_hub, tiny_source

from memoledger.api.application.models.installer import install_models
from memoledger.api.application.models.local_files import find_file
from memoledger.ledger.errors import Unfinished
from memoledger.projections.search.encoders import Models
from memoledger.scripts.cli.main import main

WEIGHTS = "tiny/reranker/model.safetensors"
ANOTHER_INSTALL = """
import pickle, sys
from memoledger.api.application.models import installer, published
folder, sources = pickle.load(sys.stdin.buffer)
published.PUBLISHED.update(sources)
installer.install_models(folder)
"""


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "data/models"


@pytest.fixture
def run(folder):
    def invoke(*arguments):
        environment = {"MEMOLEDGER_DATA_DIR": str(folder.parent)}
        return CliRunner().invoke(main, list(map(str, arguments)), env=environment, catch_exceptions=False)

    return invoke


def held(folder):
    return sorted(path.name for path in folder.iterdir() if path.suffix != ".lock")


def test_each_model_is_downloaded_once_and_removing_leaves_other_files(hub, run, folder):
    assert "run `memoledger model install`" in run("model", "status").stdout
    assert (run("model", "remove").exit_code, folder.parent.exists(), hub.requests) == (0, False, [])
    assert json.loads(run("model", "install", "--json").stdout)["installed"] == ["embedder"]
    assert "Already installed" in run("model", "install").stdout
    assert "Installed the re-ranker." in run("model", "install", "--rerank").stdout
    assert len(hub.requests) == len(set(hub.requests)) == 6
    assert (held(folder.parent), folder.parent.stat().st_mode & 0o77) == (["models"], 0)
    assert Models(folder).reranker()
    (folder / "embedder/mine.txt").touch()
    assert json.loads(run("model", "remove", "--json").stdout)["embedder"]["state"] == "absent"
    assert (held(folder), held(folder / "embedder")) == (["embedder"], ["mine.txt"])


@pytest.mark.parametrize(
    ("alteration", "message"),
    [
        (lambda content: content[::-1], "wrong SHA-256"),
        (lambda content: content[:1000], "but has size 1000"),
        (lambda content: None, "HTTP 404"),
    ],
)
def test_a_bad_download_leaves_what_was_installed(hub, run, folder, alteration, message):
    install_tiny_model(folder)
    hub.alterations[WEIGHTS] = alteration
    result = run("model", "install", "--rerank")
    assert (result.exit_code, held(folder)) == (1, ["embedder"])
    assert message in result.stderr
    assert Models(folder).embedder()


def test_a_download_that_outgrows_its_size_is_stopped(hub, folder):
    hub.endless = True
    with pytest.raises(Unfinished, match="wrong SHA-256"):
        install_models(folder)
    assert held(folder) == []


def test_a_failure_names_the_mirror_without_its_password(hub, run, monkeypatch):
    monkeypatch.setenv("HF_ENDPOINT", hub.url.replace("//", "//ann:hunter2@"))
    hub.alterations["tiny/embedder/config.json"] = lambda content: None
    message = run("model", "install").stderr
    assert f"from {hub.url.removeprefix('http://')} (HTTP 404)" in message
    assert "hunter2" not in message


def test_too_little_room_is_refused_before_downloading(hub, run, monkeypatch):
    usage = shutil.disk_usage(".")._replace(free=5_000_000)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: usage)
    assert "5 MB are free" in run("model", "install").stderr
    assert hub.requests == []


def test_two_installs_at_once_download_once(hub, folder):
    with ThreadPoolExecutor() as threads:
        assert sorted(threads.map(install_models, [folder] * 2)) == [[], ["embedder"]]
    assert len(hub.requests) == 3


def test_a_killed_install_leaves_no_model_and_holds_up_no_later_one(hub, folder):
    asked, killed = threading.Event(), threading.Event()
    hub.alterations["tiny/embedder/model.safetensors"] = lambda content: (asked.set(), killed.wait(60), content)[2]
    with subprocess.Popen([sys.executable, "-P", "-c", ANOTHER_INSTALL], stdin=subprocess.PIPE) as install:
        pickle.dump((folder, {"embedder": tiny_source("embedder")}), install.stdin)
        install.stdin.flush()
        assert asked.wait(60)
        install.kill()
    hub.alterations.clear()
    assert Models(folder).identity() is None
    assert (install_models(folder), held(folder)) == (["embedder"], ["embedder"])
    killed.set()


def test_damage_is_named_by_status_and_doctor_and_repaired_by_install(hub, run, folder):
    def note():
        return next(
            note for note in json.loads(run("doctor", "--json").stdout)["checks"] if note["subject"] == "meaning"
        )

    run("account", "create", "ann")
    assert (note()["state"], "memoledger model install" in note()["mend"]) == ("ok", True)
    install_tiny_model(folder, rerank=True)
    with (folder / "reranker/words.float16").open("r+b") as file:
        file.write(b"damage")
    assert (note()["state"], "Re-ranker: damaged" in run("model", "status").stdout) == ("problem", True)
    assert "Installed the re-ranker." in run("model", "install", "--from", tiny_hub()).stdout
    assert (note()["state"], note()["mend"], hub.requests) == ("ok", "", [])


@pytest.mark.parametrize("place", ["", "reranker", "tiny/reranker", "hub/models--tiny--reranker/snapshots/0a1b"])
def test_files_are_found_in_the_usual_places_by_their_hash(tmp_path, place):
    source = tiny_source("reranker")
    config = source.files[0]
    with pytest.raises(Unfinished, match="has no config"):
        find_file(source, config, tmp_path)
    (tmp_path / config.name).write_text("{}")
    with pytest.raises(Unfinished, match="wrong SHA-256"):
        find_file(source, config, tmp_path)
    (tmp_path / place).mkdir(parents=True, exist_ok=True)
    shutil.copy(tiny_hub() / source.repository / config.name, tmp_path / place)
    assert find_file(source, config, tmp_path) == tmp_path / place / config.name


def test_without_the_runtime_the_commands_say_how_to_get_it(run, folder, monkeypatch):
    install_tiny_model(folder)
    monkeypatch.setitem(sys.modules, "onnxruntime", None)
    assert "memoledger[meaning]" in run("model", "install").stderr
    status = json.loads(run("model", "status", "--json").stdout)
    assert (status["meaning"], "memoledger[meaning]" in status["remedy"]) == (False, True)
    assert Models(folder).identity() is None
