"""A conversation with a board's raw REPL, in which every failure is a clear message."""

import ast
import contextlib
import io
import struct
from collections.abc import Iterator
from typing import Any

from mpremote.transport import TransportError, TransportExecError
from mpremote.transport_serial import SerialTransport

from ..errors import ToolError
from .advice import install_micropython
from .ports import why_it_will_not_open

ANSWER_S = 4
READ_S = 2  # with mpremote's own 10 s, a board that falls silent is given up within 15 s
LOST = (TransportError, OSError, struct.error)
DISK_FULL = (
    "OSError: 28",
    "OSError: 36",
    "ENOSPC",
    "disk is full",
)  # see firmware/storage/files.py


class Connection:
    def __init__(self, transport: SerialTransport) -> None:
        self.transport = transport

    def run(self, code: str) -> None:
        self.transport.exec(code)

    def ask(self, expression: str) -> Any:
        answer = self.transport.exec(f"print(repr({expression}))")
        try:
            return ast.literal_eval(answer.decode(errors="replace").strip())
        except (SyntaxError, ValueError) as error:
            raise ToolError(
                f"The board answered {answer[:60]!r}, so something else is printing on it. "
                "Remove its boot.py (mpremote rm boot.py), then flash again."
            ) from error

    def reset(self) -> None:
        """A hard reset, because a soft one from the raw REPL does not start main.py."""
        self.transport.exec_raw_no_follow(
            "import time, machine; time.sleep_ms(100); machine.reset()"
        )


@contextlib.contextmanager
def connect(port: str) -> Iterator[Connection]:
    """Stops whatever the board is running, and restarts the board afterwards."""
    try:
        transport = SerialTransport(port, timeout=READ_S)
    except (TransportError, ValueError) as error:
        raise ToolError(why_it_will_not_open(port)) from error
    try:
        _interrupt(transport, port)
        board = Connection(transport)
        try:
            yield board
        except (ToolError, TransportExecError):
            board.reset()
            raise
        board.reset()
    except TransportExecError as error:
        raise ToolError(_board_error(error.error_output)) from error
    except LOST as error:
        raise ToolError(
            f"Lost the board on {port}. Check the cable and flash again: that finishes the job, "
            "and your settings and best score are safe."
        ) from error
    finally:
        with contextlib.suppress(OSError):  # the port may have gone with the reset
            transport.close()


def _interrupt(transport: SerialTransport, port: str) -> None:
    try:
        transport.serial.write_timeout = ANSWER_S
        with contextlib.redirect_stdout(io.StringIO()):  # mpremote prints what it heard
            transport.enter_raw_repl(timeout_overall=ANSWER_S)
    except LOST as error:
        raise ToolError(
            f"No answer from MicroPython on {port}. Close any program that has the port open, "
            "unplug the board, plug it in and flash again.\nIf it runs an Arduino sketch or "
            f"anything else, it needs MicroPython first.\n{install_micropython()}"
        ) from error


def _board_error(traceback: str) -> str:
    lines = [line.strip() for line in traceback.strip().splitlines()]
    if any(sign in lines[-1] for sign in DISK_FULL):
        return (
            "The board's disk is full. Delete files that you no longer need (mpremote ls, "
            "mpremote rm), then flash again."
        )
    return f"The board reported: {', '.join(lines[-2:])}\nUnplug it, plug it in and flash again."
