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
    if pytest_arguments or sys.platform == "win32":
        return _run("pytest", *pytest_arguments)
    return _test_side_by_side()


def _test_side_by_side(*pytest_arguments: str) -> int:
    unix_port()  # fetched here, where the messages show
    webassembly_port()
    workers = min(8, 2 * (os.cpu_count() or 1))  # many tests spend their time waiting for a port
    return _run("pytest", f"--numprocesses={workers}", "--dist=worksteal", *pytest_arguments)


def soak() -> int:
    return _test_side_by_side("--long", "-rfP", "--durations=5", "tests/endurance")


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
