"""`test`, `soak` and `lint`, which only a checkout has."""

import os
import subprocess
import sys

from ..common.project import CACHE, FIRMWARE
from ..environment.bootstrap import ENVIRONMENT, FOR_TESTS, install
from ..environment.interpreters import unix_port, webassembly_port

MOST_WORKERS = 8


def _run(*module_and_arguments: str, **environment: str) -> int:
    command = [sys.executable, "-m", *module_and_arguments]
    environment["PYTHONSAFEPATH"] = "1"  # so that a student's random.py is not taken for Python's
    environment["HYPOTHESIS_STORAGE_DIRECTORY"] = str(CACHE / "hypothesis")
    environment["RUFF_CACHE_DIR"] = str(CACHE / "ruff")
    return subprocess.call(command, cwd=FIRMWARE, env=os.environ | environment)


def test(rest: list[str]) -> int:
    if rest or sys.platform == "win32":
        return _run("pytest", *rest)
    return _side_by_side(options="--cases=sample")


def soak() -> int:
    return _side_by_side(options="--long -rfP --durations=5 tests/endurance")


def _side_by_side(options: str) -> int:
    unix_port()  # fetched here, where the messages show
    webassembly_port()
    workers = min(MOST_WORKERS, 1 + (os.cpu_count() or 1))  # some tests only wait for a port
    users_options = os.environ.get("PYTEST_ADDOPTS", "")  # last, so that they win
    return _run(
        "pytest",
        "-pxdist.plugin",
        PYTEST_ADDOPTS=f"-n{workers} --dist=worksteal {options} {users_options}",
        PYTEST_DISABLE_PLUGIN_AUTOLOAD="1",  # Hypothesis's takes a second in each worker
    )


def lint() -> int:
    stubs = str(ENVIRONMENT / "micropython-stubs")
    install(FOR_TESTS / "stubs.txt", "--upgrade", "--target", stubs)
    for_micropython = ["--config-file=mypy-micropython.ini", f"--custom-typeshed-dir={stubs}"]
    exit_codes = [
        _run("ruff", "check"),
        _run("ruff", "format", "--check"),
        _run("mypy", f"--cache-dir={ENVIRONMENT}/mypy-host"),
        _run("mypy", *for_micropython, f"--cache-dir={stubs}-cache", MICROPYTHON_STUBS=stubs),
    ]
    return max(exit_codes)
