"""What each release offered to other programs is still there."""

import ast
import re
import subprocess
import sys

import pytest

from assignment import ASSIGNMENT
from helpers import RELEASES, game_files, released, released_game
from on_micropython import on_micropython
from tools.base.project import write_files

PUBLIC = ("game", "snake", "steering", "food", "walls", "field", "controls")


def signatures(source):
    """Each public function and method, with the names of its arguments."""
    found = {}
    for node in ast.parse(source).body:
        for member in node.body if isinstance(node, ast.ClassDef) else [node]:
            if isinstance(member, ast.FunctionDef) and not re.match("_[^_]", member.name):
                found[node.name, member.name] = [argument.arg for argument in member.args.args]
    return found


@pytest.mark.parametrize("version", RELEASES)
def test_every_public_name_and_argument_is_kept(version):
    old = released_game(version)
    paths = [f"firmware/{name}.py" for name in PUBLIC] + ["main.py"]
    paths += [path for path in old if path.startswith("drivers/") and "__" not in path]
    constants = {}
    for path in paths:
        now = signatures(game_files()[path])
        for name, arguments in signatures(old[path]).items():
            if path != "main.py" or name[0] == "App":
                assert now[name][: len(arguments)] == arguments, name
        constants[path[:-3].replace("/", ".")] = [
            node.targets[0].id
            for node in ast.parse(old[path]).body
            if isinstance(node, ast.Assign) and node.targets[0].id[0].isupper()
        ]
    code = f"""
        result = []
        for module, names in {constants!r}.items():
            __import__(module)
            result += [name for name in names if not hasattr(sys.modules[module], name)]
    """
    assert set(on_micropython(code)) <= {"TYPE_CHECKING"}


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
