"""Opens a board's port, stops what it is running, and restarts it at the end."""

import contextlib
import signal
from collections.abc import Iterator

from mpremote.transport import TransportError
from mpremote.transport_serial import SerialTransport
from serial import SerialTimeoutException

from ..common.errors import ToolError
from ..common.signals import on_stop, uninterrupted
from .connection import READ_S, Connection, NoPrompt
from .failures import LOST, explain
from .ports import find_port, install_micropython, runs_micropython, section, why_it_will_not_open

ANSWER_S = 6  # for a running program to give way
RESTART_S = 2
LOCKED_OUT = "If you are locked out"  # a heading in docs/micropython.md


def open_port(port: str | None) -> Connection:
    """Opens a port, or searches for the board if none is given. It sends nothing."""
    port = port or find_port()
    try:
        return Connection(SerialTransport(port, timeout=READ_S), port)
    except (TransportError, ValueError) as error:
        raise ToolError(why_it_will_not_open(port)) from error


@contextlib.contextmanager
def connect(port: str | None, again: str) -> Iterator[Connection]:
    """Stops whatever the board is running, and restarts the board however the block ends."""
    board = open_port(port)
    at_the_prompt = False
    try:
        with on_stop(signal.default_int_handler):
            _enter(board)
            board.soft_reset()
            yield board
        at_the_prompt = True
    except BrokenPipeError:  # our own output's, not the board's
        raise
    except LOST as error:
        raise ToolError(explain(error, board, again)) from error
    finally:
        with uninterrupted(), contextlib.suppress(*LOST):  # the port may have gone
            with contextlib.closing(board.transport):
                if not at_the_prompt:
                    board.enter_raw_repl(RESTART_S)
                board.restart()


def _enter(board: Connection) -> None:
    try:
        board.transport.serial.write_timeout = ANSWER_S
        board.enter_raw_repl(ANSWER_S)
    except (NoPrompt, SerialTimeoutException) as error:  # the second: it takes no input
        if runs_micropython(board.port):
            cause = f"{board.port} runs MicroPython, but its main.py or boot.py ignores Ctrl-C."
            raise ToolError(
                f"{cause} Replug it and try once more.\n\n{section(LOCKED_OUT)}"
            ) from error
        heard = getattr(error, "heard", b"")
        said = f" It printed {heard[-60:]!r}." if heard else ""
        raise ToolError(
            f"No answer from MicroPython on {board.port}.{said} Check that this is the board's "
            "port, replug it and try again.\n\nIf it has MicroPython, its main.py is in the way. "
            f"{section(LOCKED_OUT)}\n\nIf it runs an Arduino sketch or anything else, it needs "
            f"MicroPython first.{install_micropython()}"
        ) from error
    except LOST as error:
        raise ToolError(
            f"{board.port} went away as soon as it was sent Ctrl-C. If it does so every time, the "
            f"cable is not the cause: its main.py restarts the board.\n\n{section(LOCKED_OUT)}"
        ) from error
