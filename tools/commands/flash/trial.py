"""Watches the game start on the board. micro/board/trial.py is its other half."""

import re
import time
from dataclasses import dataclass

from mpremote.transport import TransportExecError

from ...common.errors import ToolError
from ...common.tracebacks import locations_in, printed_traceback
from ...usb.connection import BOOT_S, CTRL_C, CTRL_D, PROMPT, READ_S, Connection
from ...usb.disk import Disk
from ...usb.failures import explain

SILENCE_S = 15  # with no update of the engine. A Pico takes some of it to compile the game.
STOP_S = 20
ALIVE = b"\x1d+"
STARTED = b"\x1d!"
IGNORING = b"\x1d?"
END = CTRL_D  # of what the code printed, and then of its traceback
OUR_SIGNS = re.compile(r"\x1d([+!]|None\s*$)")  # the last is the call's answer
LINES_SHOWN = 10
IGNORES_CTRL_C = (
    "The game ignores Ctrl-C, which would lock every tool out. Write `except Exception:` in "
    "place of a bare `except:`, and flash again.\nThe board's game is as it was."
)
LEAVES_HOME = (
    "The game does not start: boot.py moves to another folder, and the board would look for "
    "main.py there. Take out its os.chdir, and flash again."
)
WAITS = "The game waits for a press before its welcome is over, so it was watched only that far."


class DoesNotStart(ToolError):
    pass


class RolledBack(ToolError):
    """The board has put the old game back by itself."""


@dataclass(frozen=True)
class Run:
    printed: str
    traceback: str
    has_ended: bool  # by itself
    has_started: bool

    @property
    def fell_silent(self) -> bool:
        return not self.has_ended and not self.has_started

    @property
    def crash(self) -> str:
        """The traceback of the game's crash, if any. One from our own Ctrl-C does not count."""
        if self.has_ended and self.traceback:
            return self.traceback
        return printed_traceback(self.printed)


def check_that_boot_ends(disk: Disk, staged: str) -> None:
    """Raises unless the new boot.py ends. One that never ends would leave the board with no USB."""
    disk.soft_reset()
    run = _run(disk.board, "trial.run_boot", staged)
    if not run.has_ended:
        raise _stuck(disk, run, "boot.py never ends, and USB would then never start")
    if run.traceback:
        raise _crashed(disk, run.traceback)
    if disk.board.call("files.os.getcwd") != disk.home:
        raise DoesNotStart(LEAVES_HOME)


def check_that_the_game_starts(disk: Disk) -> list[str]:
    """Raises unless the game gets past its welcome. Returns the lines to show the user."""
    disk.soft_reset(BOOT_S)
    run = _run(disk.board, "trial.run_main", False)
    notes = []
    if run.fell_silent and not run.crash:
        disk.soft_reset(BOOT_S)  # once more, to see whether it is stuck or waits for a switch
        run = _run(disk.board, "trial.run_main", True)
        notes = [WAITS]
    if run.crash and (run.has_ended or run.fell_silent):
        raise _crashed(disk, run.crash)
    if run.has_ended:
        raise DoesNotStart("The game does not start: main.py ends, and does not stay in its loop.")
    if run.fell_silent:
        raise _stuck(disk, run, f"it never gets past this line. It was given {SILENCE_S} seconds")
    return _what_it_says(run.printed) + notes


def _what_it_says(printed: str) -> list[str]:
    lines = list(dict.fromkeys(printed.splitlines()))
    shown = [f"The game says: {line}" for line in lines[:LINES_SHOWN]]
    if len(lines) > LINES_SHOWN:
        shown.append(f"It says {len(lines) - LINES_SHOWN} more, not shown here.")
    return shown


def _crashed(disk: Disk, traceback: str) -> DoesNotStart:
    return DoesNotStart(explain(TransportExecError(b"", traceback), disk.board, "flash again"))


def _stuck(disk: Disk, run: Run, why: str) -> DoesNotStart:
    if not locations_in(run.traceback):
        return DoesNotStart(f"The game does not start: {why}.")
    return _crashed(disk, run.traceback.replace("KeyboardInterrupt:", why))


def _run(board: Connection, function: str, argument: object) -> Run:
    """Runs code on the board until it ends, passes its welcome or falls silent, then stops it."""
    board.transport.exec_raw_no_follow(board.code_for(function, argument))
    heard = b""
    deadline = time.monotonic() + SILENCE_S
    while STARTED not in heard and PROMPT not in heard and time.monotonic() < deadline:
        signs_of_life = heard.count(ALIVE)
        heard += board.listen(PROMPT, 0.05)
        if heard.count(ALIVE) > signs_of_life:
            deadline = time.monotonic() + SILENCE_S
    has_ended = PROMPT in heard
    if not has_ended:
        board.transport.serial.write(CTRL_C)  # one at first: another could cut the traceback short
        heard += board.listen(PROMPT, READ_S)
    if PROMPT not in heard:
        heard += _insist(board)
    board.enter_raw_repl(STOP_S)
    output, _, _ = heard.rpartition(PROMPT)
    printed, _, traceback = output.decode(errors="replace").rpartition(END.decode())
    return Run(OUR_SIGNS.sub("", printed), traceback, has_ended, STARTED in heard)


def _insist(board: Connection) -> bytes:
    """Repeats Ctrl-C. If the game ignores it, the board rolls back and restarts by itself."""
    heard = b""
    deadline = time.monotonic() + STOP_S
    while PROMPT not in heard and time.monotonic() < deadline:
        if IGNORING in heard:
            raise RolledBack(IGNORES_CTRL_C)
        board.transport.serial.write(CTRL_C)
        heard += board.listen(IGNORING, 0.3)
    return heard
