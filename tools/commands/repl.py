"""`repl`: prints the game's last crash, then opens the board's REPL. It never resets the board."""

import contextlib
import subprocess
import sys

from ..common.errors import ToolError
from ..usb.connection import READ_S, Connection
from ..usb.failures import LOST, explain
from ..usb.session import open_port

CTRL_B = b"\x02"  # asks for the ordinary REPL's prompt, and does not disturb a running program
ANSWER_S = 1
PRINT_THE_CRASH = "if 'last_crash' in globals(): __import__('sys').print_exception(last_crash)"
IS_RUNNING = (
    "There is no prompt, so a program is still running and no crash has stopped it. In the REPL, "
    "Ctrl-C stops it and shows where it was."
)
NO_RECORD = (
    "The game is not running, and it recorded no crash. In the REPL, Ctrl-D starts it again and "
    "shows its output."
)


def run(port: str | None) -> int:
    board = open_port(port)
    with contextlib.closing(board.transport):
        try:
            print(_status_of(board), flush=True)
        except LOST as error:
            raise ToolError(explain(error, board, "try again")) from error
    if not (sys.stdin and sys.stdin.isatty()):
        return 0
    return mpremote(["connect", board.port, "resume", "repl"])


def mpremote(rest: list[str]) -> int:
    return subprocess.call([sys.executable, "-P", "-m", "mpremote", *rest])


def _status_of(board: Connection) -> str:
    if not _has_a_prompt(board):
        return IS_RUNNING
    board.enter_raw_repl(READ_S)
    traceback = board.run(PRINT_THE_CRASH).replace("\r", "")
    _has_a_prompt(board)
    return f"The game's last crash:\n{traceback}" if traceback else NO_RECORD


def _has_a_prompt(board: Connection) -> bool:
    board.transport.serial.write(CTRL_B)
    return board.listen(b">>> ", ANSWER_S).endswith(b">>> ")
