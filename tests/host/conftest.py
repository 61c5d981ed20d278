import sys
import time
from types import SimpleNamespace

import pytest

from marking import SCREENS, plans_named
from tools import cli
from tools.base.project import write_files
from tools.base.sources import Game
from tools.commands.marks import command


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


@pytest.fixture
def marks(monkeypatch, capsys, tmp_path):
    """Runs the command, with all goes or those named. Returns its exit code, output and report."""

    def run(files, *options, goes=None):
        monkeypatch.setattr(command, "checked_game", lambda: Game(files, []))
        if goes:
            monkeypatch.setattr(command, "plans", lambda _: plans_named(*goes))
        if goes and SCREENS not in goes:
            monkeypatch.setattr(command.Marking, "try_every_screen", lambda _: None)
        report = tmp_path / "marks.html"
        report.write_text("an earlier run's 40/40")
        code = cli.main(["marks", *options, "--output", str(report)])
        html = report.read_text(encoding="utf-8") if report.exists() else None
        return code, " ".join("".join(capsys.readouterr()).split()), html

    return run
