import sys
import time
from types import SimpleNamespace

import pytest

from tools.common.project import write_files


@pytest.fixture(autouse=True)
def short_waits(monkeypatch):
    """mpremote sleeps 10 ms between looks at a port, and pyserial 0.3 s after closing a socket."""
    quick = SimpleNamespace(**vars(time) | {"sleep": lambda _: time.sleep(0.002)})
    for module in ("mpremote.transport_serial", "serial.urlhandler.protocol_socket"):
        monkeypatch.setattr(f"{module}.time", quick)


@pytest.fixture
def plug_in(tmp_path):
    """Makes a board on a loopback port, with some files on its disk."""
    if sys.platform != "linux":
        pytest.skip("the loopback board needs Linux, to pass Ctrl-C on as a board does")
    boards = []

    def make(files=None, **options):
        from serial_board import SerialBoard

        disk = tmp_path / f"board{len(boards)}"
        write_files(disk, files or {})
        boards.append(SerialBoard(disk, **options))
        return boards[-1]

    yield make
    for board in boards:
        board.close()
