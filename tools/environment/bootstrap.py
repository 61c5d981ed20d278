"""Makes the checkout's own virtual environment. It needs only the standard library."""

from __future__ import annotations

import os
import subprocess
import sys
from pathlib import Path

HERE = Path(__file__).resolve().parent
ENVIRONMENT = HERE.parent.parent / ".cache" / "venv-{}.{}".format(*sys.version_info)
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
DEVELOPER_COMMANDS = ("test", "lint", "soak")


def in_environment() -> bool:
    """True only in the process that run_in_environment() starts."""
    return os.environ.pop("TEENSY_SNAKE_READY", "") == "1"


def run_in_environment(arguments: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit(f"Teensy Snake needs Python 3.11 or newer, and this is {sys.version.split()[0]}.")
    if not (ENVIRONMENT / "complete").exists() or not PYTHON.exists():
        _say(f"Making a Python environment in {ENVIRONMENT} (once)...")
        if subprocess.call([sys.executable, "-m", "venv", "--clear", str(ENVIRONMENT)]):
            sys.exit("Python's venv module failed. On Debian or Ubuntu: apt install python3-venv")
        (ENVIRONMENT / "complete").touch()
    install("run.txt")
    if arguments and arguments[0] in DEVELOPER_COMMANDS:
        install("develop.txt")
    command = [str(PYTHON), "-m", "tools", *arguments]
    os.environ["TEENSY_SNAKE_READY"] = "1"
    if os.name != "nt":
        os.execv(PYTHON, command)
    return subprocess.call(command)


def install(requirements: str, *options: str) -> None:
    """Install one of the pinned lists, unless that very list is in already."""
    wanted = HERE / "requirements" / requirements
    installed = ENVIRONMENT / requirements
    if installed.exists() and installed.read_bytes() == wanted.read_bytes():
        return
    _say(f"Fetching the packages in {requirements} from PyPI (once)...")
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    result = subprocess.run(
        [*pip, "-r", str(wanted), *options], capture_output=True, text=True, check=False
    )
    if result.returncode:
        sys.exit(f"{result.stderr}\npip could not install them. Are you online?")
    installed.write_bytes(wanted.read_bytes())


def _say(text: str) -> None:
    print(text, file=sys.stderr, flush=True)
