import os
import shutil

import pytest

from serial_board import SerialBoard
from tools.project import write_files

BROWSERS = (
    "chromium",
    "chromium-browser",
    "google-chrome",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
)


@pytest.fixture(scope="session")
def browser():
    from playwright.sync_api import sync_playwright

    path = os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, BROWSERS)), None)
    if not path:
        pytest.skip("no Chromium or Chrome found: install one, or set CHROMIUM to its path")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=["--disable-quic"])


@pytest.fixture
def plug_in(tmp_path):
    """Makes a board on a loopback port, with some files on its disk."""
    boards = []

    def make(files=None, **options):
        disk = tmp_path / f"board{len(boards)}"
        write_files(disk, files or {})
        boards.append(SerialBoard(disk, **options))
        return boards[-1]

    yield make
    for board in boards:
        board.close()
