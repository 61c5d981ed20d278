"""Editors, systems and the cache, as students have them."""

import json
import os
import subprocess
import sys

import platformdirs
import pytest

from checkout import board_files
from recipes import write_a_checkout
from tools.common.project import CACHE, FIRMWARE, write_files
from tools.environment import bootstrap, interpreters
from versions.edits import edited
from versions.faults import FAULTS


def ask(folder, expression, **environment):
    code = f"from tools.environment.bootstrap import *; print({expression})"
    run = subprocess.run(
        [sys.executable, "-c", code], cwd=folder, env=environment, capture_output=True, text=True
    )
    return run.stdout.strip()


def test_the_cache_is_the_users_own_unless_another_is_named(tmp_path, monkeypatch):
    monkeypatch.delenv("XDG_CACHE_HOME", raising=False)
    monkeypatch.setenv("HOME", str(tmp_path))
    usual = platformdirs.user_cache_path("teensy-snake")  # as the installed command always had it
    assert ask(FIRMWARE, "CACHE", HOME=str(tmp_path)) == str(usual)
    assert ask(FIRMWARE, "CACHE", TEENSY_SNAKE_CACHE=str(tmp_path)) == str(tmp_path)


@pytest.fixture
def checkout(tmp_path):
    ours = [*FIRMWARE.glob("tools/**/*.*"), *FIRMWARE.glob("tests/requirements/*")]
    files = {path.relative_to(FIRMWARE): path.read_bytes() for path in ours}
    write_files(tmp_path, files | board_files())
    return tmp_path


def test_checkouts_share_an_environment_only_if_they_pin_the_same_packages(checkout):
    assert ask(checkout, "ENVIRONMENT.name") == bootstrap.ENVIRONMENT.name
    (checkout / "tools/environment/requirements.txt").write_text("pyserial==3.4")
    assert ask(checkout, "ENVIRONMENT.name") not in ("", bootstrap.ENVIRONMENT.name)


@pytest.mark.slow
def test_a_run_leaves_nothing_in_the_project_but_dist_and_bytecode(checkout):
    write_a_checkout(checkout, {})
    before = set(checkout.rglob("*"))
    for command in (["page"], ["test", "tests/engine/test_flow.py"]):
        environment = os.environ | {"TEENSY_SNAKE_CACHE": str(CACHE)}
        subprocess.run(
            [sys.executable, "tools", *command], cwd=checkout, env=environment, check=True
        )
    new = {path.relative_to(checkout) for path in set(checkout.rglob("*")) - before}
    assert {path.parts[0] for path in new if "__pycache__" not in path.parts} == {"dist"}


@pytest.mark.parametrize(
    ("started", "on_the_path", "hint"),
    [
        ("python", [], "python"),
        ("/store/python.exe", ["/store/python.exe"], "python"),
        ("/anaconda/python.exe", ["/anaconda/python.exe", "/windows/py.exe"], "python"),
        ("/programs/python.exe", ["/store/python.exe", "/windows/py.exe"], "py"),
        ("/programs/python.exe", [], "/programs/python.exe"),
    ],
)
def test_hints_name_the_command_that_the_user_ran(monkeypatch, started, on_the_path, hint):
    programs = {path.split("/")[-1].removesuffix(".exe"): path for path in on_the_path}
    monkeypatch.setattr(sys, "orig_argv", [started, "-m", "tools"])
    monkeypatch.setattr(bootstrap.shutil, "which", programs.get)
    assert bootstrap.users_python() == hint


def test_micropico_uploads_the_game_and_nothing_else_of_ours():
    settings = json.loads((FIRMWARE / ".vscode" / "settings.json").read_text())
    listing = subprocess.check_output(["git", "ls-files"], cwd=FIRMWARE, text=True).split()
    uploaded = {
        path for path in listing if path.split("/")[0] not in settings["micropico.pyIgnore"]
    }
    assert uploaded == board_files().keys()
    assert settings["python.testing.pytestArgs"] == ["tests/engine"]


@pytest.mark.slow
def test_a_failed_engine_test_shows_its_rule_and_the_field_on_python_3_9(tmp_path):
    code = (
        "from tools.environment import interpreters; interpreters._conda_package('python', '3.9')"
    )
    subprocess.run([sys.executable, "-c", code], cwd=FIRMWARE, check=True)
    python = interpreters._conda_package("python", "3.9") / "bin" / "python"
    install = [sys.executable, "-m", "pip", "--python", python, "install", "--quiet", "pytest"]
    subprocess.run(install, check=True)
    write_a_checkout(tmp_path, edited(FAULTS["no bite"][1]))
    command = [python, "-m", "pytest", "tests/engine"]
    printed = subprocess.run(command, cwd=tmp_path, env={}, capture_output=True, text=True).stdout
    assert "Python 3.9" in printed
    assert "This no longer holds: row 08 crossing itself costs a life." in printed
    assert ("The field, in the phase" in printed, "AttributeError" in printed) == (True, False), (
        printed
    )
