"""Runs the checkout's tests and linters."""

import os
import subprocess
import sys

from ..environment.bootstrap import ENVIRONMENT, install
from ..environment.interpreters import unix_port, webassembly_port
from ..project import FIRMWARE


def _run(*module_and_arguments: str) -> int:
    return subprocess.call([sys.executable, "-m", *module_and_arguments], cwd=FIRMWARE)


def test(*pytest_arguments: str) -> int:
    if sys.platform != "win32":  # fetched here, where the messages show
        unix_port()
    webassembly_port()
    return _run("pytest", "--numprocesses=auto", "--dist=worksteal", *pytest_arguments)


def soak() -> int:
    return test("--long", "-rfP", "--durations=5", "tests/endurance")


def lint() -> int:
    stubs = str(ENVIRONMENT / "micropython-stubs")
    install("stubs.txt", "--upgrade", "--target", stubs)
    os.environ["MICROPYTHON_STUBS"] = stubs
    results = [
        _run("ruff", "check"),
        _run("ruff", "format", "--check"),
        _run("mypy"),
        _run(
            "mypy", "--config-file=tools/develop/mypy-board.ini", f"--custom-typeshed-dir={stubs}"
        ),
    ]
    return max(results)
