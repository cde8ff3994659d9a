"""run.py, in a project of its own whose one need is a tiny wheel in a folder."""

import os
import runpy
import shutil
import subprocess
import sys
import tomllib
import zipfile
from pathlib import Path

import pytest

import run

PROJECT = """
[project]
dependencies = ["felt"]
[dependency-groups]
test = ["chalk"]
"""
MAIN = "import felt, sys; print(sys.argv[1:], sys.stdin.read()); sys.exit(7)"


def make_wheel(folder):
    with zipfile.ZipFile(folder / "felt-1-py3-none-any.whl", "w") as wheel:
        wheel.writestr("felt.py", "")
        wheel.writestr("felt-1.dist-info/METADATA", "Metadata-Version: 2.1\nName: felt\nVersion: 1\n")
        wheel.writestr("felt-1.dist-info/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true\n")
        wheel.writestr("felt-1.dist-info/RECORD", "")


def start(project, *arguments, online=False):
    pip = {"PIP_NO_INDEX": "1", "PIP_FIND_LINKS": (project / "wheels" if online else project).as_uri()}
    return subprocess.run(
        [sys.executable, project / "run.py", *arguments],
        input="request",
        capture_output=True,
        text=True,
        errors="replace",
        env={**os.environ, **pip},
    )


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    folder = tmp_path_factory.mktemp("run") / "카드 놀이"
    (folder / "wheels").mkdir(parents=True)
    make_wheel(folder / "wheels")
    shutil.copy(run.__file__, folder)
    (folder / "pyproject.toml").write_text(PROJECT)
    (folder / "main.py").write_text(MAIN)
    return folder


@pytest.fixture(scope="module")
def first_run(project):
    return start(project, "engine", "--lang", "ko", online=True)


def test_arguments_input_output_and_status_pass_through_untouched(first_run):
    assert (first_run.stdout, first_run.returncode) == ("['engine', '--lang', 'ko'] request\n", 7)


def test_a_second_run_needs_no_network_and_says_nothing(project, first_run):
    again = start(project)
    assert (again.stderr, again.returncode) == ("", 7)


def test_a_failed_fetch_is_explained_and_leaves_the_game_playable(project, first_run):
    failed = start(project, "test")
    assert failed.returncode == 1
    assert "needs the internet" in failed.stderr and "Traceback" not in failed.stderr
    assert start(project).returncode == 7


@pytest.mark.soak
def test_an_install_cut_short_is_done_again(project, first_run):
    next((project / ".venv").rglob("felt.py")).unlink()  # pip still takes it for installed
    (project / ".venv" / "installed.txt").unlink()
    (project / ".venv" / "unfinished").touch()
    assert start(project, online=True).returncode == 7


@pytest.mark.soak
def test_an_environment_whose_python_has_gone_is_made_again(project, first_run):
    run.Environment(project / ".venv").python.unlink()
    assert start(project, online=True).returncode == 7


def test_two_installs_never_run_at_once(tmp_path):
    with run._one_at_a_time(tmp_path / "lock"), pytest.raises(run.SetupFailed, match="Another"):
        run.Environment(tmp_path).provide(["felt"])


def test_an_old_python_is_told_which_it_needs(monkeypatch):
    monkeypatch.setattr(sys, "version_info", (3, 10, 13))
    with pytest.raises(SystemExit, match=r"Python 3\.11 or later"):
        runpy.run_path(run.__file__)


def test_a_python_without_venv_is_told_what_to_install(monkeypatch, capsys, tmp_path):
    monkeypatch.setattr(run, "ROOT", tmp_path)
    monkeypatch.setitem(sys.modules, "ensurepip", None)
    (tmp_path / "pyproject.toml").write_text(PROJECT)
    assert run.main([]) == 1
    assert "python3-venv" in capsys.readouterr().err


def test_the_needs_are_the_same_wherever_they_are_written():
    root = Path(run.__file__).parent
    assert (root / "requirements.txt").read_text("utf-8").split() == run.needs("build")
    project = tomllib.loads((root / "pyproject.toml").read_text("utf-8"))["project"]
    assert project["requires-python"] == ">={}.{}".format(*run.OLDEST_PYTHON)
