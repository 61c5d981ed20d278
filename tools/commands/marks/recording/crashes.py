"""Works out what stopped a game, and which line caused it."""

import contextlib
import re
from dataclasses import dataclass

from ....autoplay.board import Board, FirmwareStopped
from ....autoplay.simulator import ENDLESS_CALL, Simulator
from ....autoplay.state import SWITCHES
from ....common.tracebacks import error_in, locations_in, printed_traceback
from .moment import Moment

LONG_PRESS_MS = 1200
SECOND_TIMEOUT_S = 1.5
LOCK_UP = re.compile(r"a lock-up in (?P<place>.+?, line \d+)(: )?(?P<why>.*)")
REPEATED_CALL = re.compile(r"(?m)^.* \((?P<times>\d+) times\)$")


@dataclass(frozen=True)
class Crash:
    """A crash, a lock-up, or any other end of the program."""

    what: str
    places: list[str]  # the line that caused it first, then its callers
    moment: Moment
    statement: int | None = None  # the one that caused it, where there is no traceback

    @property
    def is_a_lock_up(self) -> bool:
        return "lock-up" in self.what

    @property
    def summary(self) -> str:
        """The kind and the place, such as "crash at main.py, line 3"."""
        return " at ".join(["lock-up" if self.is_a_lock_up else "crash", *self.places[:1]])


def crash_of(stop: FirmwareStopped, board: Board) -> Crash:
    moment = Moment.end_of(board)
    if stop.cause == ENDLESS_CALL and isinstance(board, Simulator):
        return Crash(stop.cause, [], moment, _last_statement_of(board))
    places = locations_in(stop.traceback)
    error_lines = [line for line in stop.traceback.splitlines() if line.startswith(stop.cause)]
    what = error_lines[-1].rstrip(": ") if error_lines else stop.cause
    if loop := LOCK_UP.search(what):  # this names the loop, where a traceback names a line in it
        places = [loop["place"], *places[1:]]
        what = f"a lock-up: {loop['why'] or 'it never ends'}"
    elif "recursion" in what and (calls := list(REPEATED_CALL.finditer(stop.traceback))):
        deepest = max(calls, key=lambda call: int(call["times"]))
        places = locations_in(deepest[0])
        what += f". This call was made {deepest['times']} times, and none had returned"
    return Crash(what, places, moment)


def _last_statement_of(board: Simulator) -> int | None:
    """Finds the statement that hangs, by replaying the game with each statement printed."""
    with board.twin() as twin, contextlib.suppress(FirmwareStopped):
        twin.timeout_s = SECOND_TIMEOUT_S
        twin.schedule("print_each_statement", after=board.ms)
        twin.replay(board, board.requested_ms)
    statements = re.findall(r"(?m)^ran (\d+)$", twin.serial)
    return int(statements[-1]) if statements else None


def stop_a_sleeping_lock_up(board: Board) -> None:
    """Raises if Game.update is no longer called. The watchdog misses a loop that sleeps."""
    updates = board.reported["updates"]
    for switch in SWITCHES:
        board.run(LONG_PRESS_MS)
        if board.reported["updates"] != updates:
            return
        board.pulse(switch, LONG_PRESS_MS)
        board.run(LONG_PRESS_MS)
    board.run(2 * LONG_PRESS_MS)
    has_ended_the_game = updates > 0 and board.state.lives < 1  # it may then stop on purpose
    if board.reported["updates"] == updates and not has_ended_the_game:
        if "Task exception" in board.serial and (printed := printed_traceback(board.serial)):
            raise FirmwareStopped(error_in(printed), printed)  # asyncio only prints such a crash
        traceback = board.interrupt()
        places = locations_in(traceback) or ["main.py"]
        raise FirmwareStopped(f"a lock-up in {places[0]}: the game never gets past it", traceback)
