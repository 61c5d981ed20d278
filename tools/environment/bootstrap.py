"""Makes the checkout's own virtual environment. It needs only the standard library."""

import os
import signal
import subprocess
import sys
from pathlib import Path

from ..base.errors import ToolError
from ..base.project import CACHE, FIRMWARE, TOOLS
from .cache import announce, fetch_failed, turn_at
from .pip_settings import settings_in_files

FOR_TESTS = FIRMWARE / "tests" / "requirements"
# Named for the system too, because Windows and WSL may share a checkout.
ENVIRONMENT = CACHE / "venv-{}-{}.{}".format(sys.platform, *sys.version_info)
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
COMPLETE = ENVIRONMENT / "complete"
DEVELOPER_COMMANDS = ("test", "lint", "soak")
PLACES = {"PIP_USER", "PIP_TARGET", "PIP_PREFIX", "PIP_ROOT", "PIP_PYTHON"}


def in_environment() -> bool:
    """True only in the process that run_in_environment() starts."""
    return os.environ.pop("TEENSY_SNAKE_READY", "") == "1"


def run_in_environment(arguments: list[str]) -> int:
    install(Path(__file__).with_name("requirements.txt"))
    if arguments and arguments[0] in DEVELOPER_COMMANDS:
        install(FOR_TESTS / "develop.txt")
    command = [str(PYTHON), str(TOOLS), *arguments]
    python = "py" if os.name == "nt" else Path(sys.executable).name
    os.environ.update(TEENSY_SNAKE_READY="1", TEENSY_SNAKE_PROGRAM=f"{python} -m tools")
    if os.name != "nt":
        os.execv(PYTHON, command)
    signal.signal(signal.SIGINT, lambda *_: None)  # the command gets Ctrl-C too, and tidies up
    return subprocess.call(command)


def install(wanted: Path, *options: str) -> None:
    """Install one of the pinned lists, unless that very list is in already."""
    installed = ENVIRONMENT / wanted.name

    def is_in() -> bool:
        return _is_whole() and installed.exists() and installed.read_bytes() == wanted.read_bytes()

    if is_in():
        return
    with turn_at(ENVIRONMENT.name):
        if is_in():
            return
        if not _is_whole():
            _make_environment()
        COMPLETE.unlink(missing_ok=True)  # a pip that is cut off can leave half a package
        announce(f"the packages in {wanted.name} from PyPI")
        pip = [str(PYTHON), "-P", "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
        failure = _output_if_it_fails([*pip, "-r", str(wanted), *options], _settings_for_pip())
        if failure is None:
            installed.write_bytes(wanted.read_bytes())
        COMPLETE.touch()
        if failure is not None:
            raise fetch_failed("the Python packages", failure)


def _settings_for_pip() -> dict[str, str]:
    """An environment with the user's index and proxy, but not their choice of where to install."""
    in_files = settings_in_files(str(PYTHON))
    env = dict(os.environ)
    if in_files.keys() & PLACES:  # shut the files out, and pass on the rest of what they say
        env = in_files | env | {"PIP_CONFIG_FILE": os.devnull}
    return {name: value for name, value in env.items() if name.upper() not in PLACES}


def _is_whole() -> bool:
    return COMPLETE.exists() and PYTHON.exists()


def _make_environment() -> None:
    print(f"Making a Python environment in {ENVIRONMENT} (once)...", file=sys.stderr, flush=True)
    # -P keeps the student's folder off the path, here and wherever a Python is started.
    failure = _output_if_it_fails([sys.executable, "-P", "-m", "venv", "--clear", str(ENVIRONMENT)])
    if failure is None:
        return
    if "ensurepip is not" in failure or "No module named" in failure:
        raise ToolError(
            "This Python lacks venv. On Debian or Ubuntu: sudo apt install python3-venv"
        )
    raise fetch_failed("pip for the environment", failure)


def _output_if_it_fails(command: list[str], env: dict[str, str] | None = None) -> str | None:
    """Captured, so that a Ctrl-C does not show the other program's traceback."""
    run = subprocess.run(
        command, env=env, capture_output=True, text=True, errors="replace", check=False
    )
    return run.stdout + run.stderr if run.returncode else None
