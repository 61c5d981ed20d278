"""Helpers for downloads into the cache: a file lock, and advice when a download fails."""

import contextlib
import platform
import re
import sys
import threading
import time
from collections.abc import Iterator
from typing import IO

from ..common.errors import ToolError
from ..common.project import CACHE

_ONE_THREAD = threading.RLock()  # the marker's threads all want MicroPython at once
_MAC_CERTIFICATES = (
    "A Python from python.org has no certificates at first. Open Applications, then the folder "
    f"Python 3.{sys.version_info.minor}, and double-click Install Certificates.command."
)
# The first that matches counts: with no network, pip also says that no package matches.
_CAUSES = {
    r"No space left|ENOSPC|not enough space|quota exceeded": (
        "The disk is full. Free some space and try again."
    ),
    r"certificate": "A certificate was refused. A proxy may be in the way: try another network.",
    r"Connection|ECONN|ENOTFOUND|EAI_AGAIN|ENETUNREACH|ETIMEDOUT|timed out|Proxy|dns error"
    r"|error sending request": "The server could not be reached. Are you online?",
    r"No matching distribution|No candidates|Cannot solve|building wheel|metadata-generation": (
        f"It has no build for Python {platform.python_version()} on {platform.system()} "
        f"{platform.machine()}. Try Python 3.13, or another computer."
    ),
    r"Permission denied|Read-only|Access is denied": (
        "A folder is read-only. Set TEENSY_SNAKE_CACHE to one that you can write to."
    ),
}


def advice_on(output: str) -> str:
    """Returns advice for a failed download, or "" if its output shows no known cause."""
    if sys.platform == "darwin" and "CERTIFICATE_VERIFY_FAILED" in output:
        return _MAC_CERTIFICATES
    causes = (cause for sign, cause in _CAUSES.items() if re.search(sign, output, re.IGNORECASE))
    return next(causes, "")


def fetch_failed(what: str, output: str) -> ToolError:
    last_lines = "\n".join(output.strip().splitlines()[-4:])
    advice = advice_on(output) or "The reason is above."
    return ToolError(f"{last_lines}\nCould not fetch {what}. {advice}")


def announce(what: str) -> None:
    print(f"Fetching {what} (once)...", file=sys.stderr, flush=True)


@contextlib.contextmanager
def file_lock(name: str) -> Iterator[None]:
    """Waits for any other run that is making `name`. The system frees the lock if a run dies."""
    try:
        CACHE.mkdir(parents=True, exist_ok=True)
        lock = (CACHE / f"{name}.lock").open("w")
    except OSError as error:
        raise ToolError(
            f"Cannot write to {CACHE}: {error.strerror}. Set the environment variable "
            "TEENSY_SNAKE_CACHE to a folder that you can write to."
        ) from error
    with _ONE_THREAD, lock:
        if not _take(lock):
            print("Waiting for another run to finish setting up...", file=sys.stderr, flush=True)
            while not _take(lock):
                time.sleep(0.2)
        yield


def _take(lock: IO[str]) -> bool:
    """Tries to lock a file. It uses no library, because a first run has no packages yet."""
    try:
        if sys.platform == "win32":
            import msvcrt

            msvcrt.locking(lock.fileno(), msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except (BlockingIOError, PermissionError):
        return False
    return True
