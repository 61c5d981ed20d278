"""The files of each release, from git."""

import io
import subprocess
import tarfile
from functools import cache

import pytest

from tools.common.project import FIRMWARE

RELEASES = {
    "1.0": "833fcd4",
    "1.1": "a87d8cf",
    "1.2": "62f2821",
    "1.3": "5a578fd",
    "1.4": "7fa7fe0",
    "1.5": "1e7e558",
}


@cache
def released(version, *paths):
    """Files as that release had them."""
    run = subprocess.run(
        ["git", "archive", RELEASES[version], *paths], cwd=FIRMWARE, capture_output=True
    )
    if run.returncode:
        pytest.skip("this copy of the project has no git history")
    with tarfile.open(fileobj=io.BytesIO(run.stdout)) as tar:
        return {item.name: tar.extractfile(item).read() for item in tar if item.isfile()}


def released_game(version):
    return released(version, "boot.py", "main.py", "drivers", "firmware")
