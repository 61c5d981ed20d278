"""What each release's user docs showed is still there, unless CHANGELOG.md says what to do."""

import re
import subprocess
import sys

import pytest

from assignment import ASSIGNMENT
from helpers import RELEASES, game_files, released, released_game
from tools.base.project import FIRMWARE, write_files
from tools.cli import COMMANDS

CHANGELOG = (FIRMWARE / "CHANGELOG.md").read_text(encoding="utf-8")
NOT_FOR_USERS = "docs/development.md"


def user_docs(version):
    pages = released(version, "README.md", "docs")
    return "".join(
        page.decode()
        for path, page in pages.items()
        if path.endswith(".md") and path != NOT_FOR_USERS
    )


def public_names(files):
    code = b"".join(files.values()).decode()
    return {*re.findall(r"(?m)^ *(?:def |class |self\.)([a-zA-Z]\w*)", code)} | {
        *re.findall(r"(?m)^([A-Z]\w*)(?::.*)? = ", code)
    }


@pytest.mark.parametrize("version", RELEASES)
def test_each_command_and_variable_is_kept(version):
    docs = user_docs(version)
    makefile = (FIRMWARE / "Makefile").read_text()
    for target in re.findall(r"(?m)(?:^|`)make ([a-z]+)", docs):
        assert f"\n{target}:" in makefile
    for variable in re.findall(r"make [a-z]+ ([A-Z_]+)=", docs):
        assert variable in makefile
    assert set(re.findall(r"(?m)(?:^|`)teensy-snake ([a-z]+)", docs)) <= COMMANDS.keys()


def test_each_name_that_the_last_release_showed_is_kept_or_has_an_upgrade_step():
    """Earlier ones' names are among these, or were in files that they called internal."""
    version = max(RELEASES)
    in_code_type = " ".join(re.findall(r"```.*?```|`[^`]*`", user_docs(version), re.DOTALL))
    shown = set(re.findall(r"\w+", in_code_type)) & public_names(released_game(version))
    assert len(shown) > 40
    gone = shown - public_names(game_files())
    assert {name for name in gone if name not in CHANGELOG} == set()


@pytest.mark.parametrize("version", RELEASES)
@pytest.mark.slow
def test_a_releases_marking_scheme_tests_pass_on_this_engine(tmp_path, version):
    theirs = released(version, "tests", "tools", "pyproject.toml")
    theirs = {path: data for path, data in theirs.items() if path != "tests/conftest.py"}
    ours = {"filelock.py": b"FileLock = None", "assignment.py": f"{ASSIGNMENT = }".encode()}
    stand_in = b"from unittest.mock import MagicMock\n__getattr__ = lambda _: MagicMock()"
    write_files(tmp_path, theirs | game_files() | ours | {"machine.py": stand_in})
    command = [sys.executable, "-m", "pytest", "-q", "tests/engine/test_marking_scheme.py"]
    run = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert run.returncode == 0, run.stdout
