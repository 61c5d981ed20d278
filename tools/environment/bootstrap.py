"""Makes the tools' virtual environment, in the cache. It needs only the standard library."""

import hashlib
import os
import shutil
import subprocess
import sys
from pathlib import Path

from ..common.errors import ToolError
from ..common.project import CACHE, FIRMWARE, TOOLS
from ..common.signals import on_stop
from .cache import announce, fetch_failed, file_lock
from .pip_settings import settings_in_files

REQUIREMENTS = Path(__file__).with_name("requirements.txt")
FOR_TESTS = FIRMWARE / "tests" / "requirements"
# Checkouts share an environment only if they pin the same packages.
_PINS = b"".join(path.read_bytes() for path in [REQUIREMENTS, *sorted(FOR_TESTS.glob("[!.]*.txt"))])
_NAME = "venv-{}-{}.{}".format(sys.platform, *sys.version_info)
ENVIRONMENT = CACHE / f"{_NAME}-{hashlib.sha256(_PINS).hexdigest()[:8]}"
COMPLETE = ENVIRONMENT / "complete"
DEVELOPER_COMMANDS = ("test", "lint", "soak")
PLACES = {"PIP_USER", "PIP_TARGET", "PIP_PREFIX", "PIP_ROOT", "PIP_PYTHON"}


def python() -> str:
    """The environment's Python, resolved late since the Microsoft Store's redirects new folders."""
    return str(ENVIRONMENT.resolve() / ("Scripts/python.exe" if os.name == "nt" else "bin/python"))


def in_environment() -> bool:
    """Whether this is the process that run_in_environment() has started."""
    return os.environ.pop("TEENSY_SNAKE_READY", "") == "1"


def run_in_environment(arguments: list[str]) -> int:
    install(REQUIREMENTS)
    if arguments and arguments[0] in DEVELOPER_COMMANDS:
        install(FOR_TESTS / "develop.txt")
    command = [python(), str(TOOLS), *arguments]
    os.environ.update(TEENSY_SNAKE_READY="1", TEENSY_SNAKE_PROGRAM=f"{users_python()} -m tools")
    if os.name != "nt":
        os.execv(python(), command)
    with on_stop(lambda *_: None):  # the command gets Ctrl-C too, and tidies up
        return subprocess.call(command)


def users_python() -> str:
    """The command that started this Python, for messages that say what to run next."""
    started = Path(sys.orig_argv[0])
    name = started.name.removesuffix(".exe")
    if not started.is_absolute():
        return sys.orig_argv[0]
    if Path(shutil.which(name) or "") == started:
        return name
    return "py" if shutil.which("py") else str(started)  # that launcher passes a full path


def install(wanted: Path, *options: str) -> None:
    """Installs one of the pinned lists, unless it is installed already."""
    installed = ENVIRONMENT / wanted.name

    def is_in() -> bool:
        return _is_complete() and installed.exists()

    if is_in():
        return
    with file_lock(ENVIRONMENT.name):
        if is_in():
            return
        if not _is_complete():
            _make_environment()
        COMPLETE.unlink(missing_ok=True)  # a pip that is interrupted can leave half a package
        announce(f"the packages in {wanted.name} from PyPI")
        pip = [python(), "-P", "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
        failure = _output_if_it_fails([*pip, "-r", str(wanted), *options], _settings_for_pip())
        if failure is None:
            installed.touch()
        COMPLETE.touch()
        if failure is not None:
            raise fetch_failed("the Python packages", failure)


def _settings_for_pip() -> dict[str, str]:
    """Returns variables that give pip the user's index and proxy, but no install location."""
    in_files = settings_in_files(python())
    env = dict(os.environ)
    if in_files.keys() & PLACES:  # shut the files out, and pass on the rest of what they say
        env = in_files | env | {"PIP_CONFIG_FILE": os.devnull}
    return {name: value for name, value in env.items() if name.upper() not in PLACES}


def _is_complete() -> bool:
    return COMPLETE.exists() and os.path.exists(python())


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
    """Runs a command with its output captured, so that Ctrl-C shows no traceback of its own."""
    run = subprocess.run(
        command, env=env, capture_output=True, text=True, errors="replace", check=False
    )
    return run.stdout + run.stderr if run.returncode else None
