"""Names what stopped a game, and the line that is to blame."""

import contextlib
import re
from dataclasses import dataclass

from ...base.tracebacks import places_in
from ...rig.board import Board, FirmwareStopped
from ...rig.simulator import ENDLESS_CALL, Simulator
from ...rig.state import SWITCHES
from .moment import Moment

LONG_PRESS_MS = 1200
PATIENCE_A_SECOND_TIME_S = 1.5
LOCK_UP = re.compile(r"a lock-up in (?P<place>.+?, line \d+)(: )?(?P<why>.*)")
REPEATED_CALL = re.compile(r"(?m)^.* \((?P<times>\d+) times\)$")
# asyncio only prints the crash of a task that nothing awaits.
FAILED_TASK = re.compile(r"Task exception .*\n.*\n(?P<traceback>.*\n(?: .*\n)+(?P<error>.*))")


@dataclass(frozen=True)
class Crash:
    """Or a lock-up, or any other end of the program."""

    what: str
    places: list[str]  # the guilty line first, then its callers
    moment: Moment
    statement: int | None = None  # the guilty one, where there is no traceback

    @property
    def is_a_lock_up(self) -> bool:
        return "lock-up" in self.what


def crash_of(stop: FirmwareStopped, board: Board) -> Crash:
    moment = Moment.end_of(board)
    if stop.cause == ENDLESS_CALL and isinstance(board, Simulator):
        return Crash(stop.cause, [], moment, _last_statement_of(board))
    places = places_in(stop.traceback)
    error_lines = [line for line in stop.traceback.splitlines() if line.startswith(stop.cause)]
    what = error_lines[-1].rstrip(": ") if error_lines else stop.cause
    if loop := LOCK_UP.search(what):  # this names the loop, where a traceback names a line in it
        places = [loop["place"], *places[1:]]
        what = f"a lock-up: {loop['why'] or 'it never ends'}"
    elif "recursion" in what and (calls := list(REPEATED_CALL.finditer(stop.traceback))):
        deepest = max(calls, key=lambda call: int(call["times"]))
        places = places_in(deepest[0])
        what += f". This call was made {deepest['times']} times, and none had returned"
    return Crash(what, places, moment)


def _last_statement_of(board: Simulator) -> int | None:
    """The same game once more. From where the first fell silent, it tells each statement."""
    with board.twin() as twin, contextlib.suppress(FirmwareStopped):
        twin.patience_s = PATIENCE_A_SECOND_TIME_S
        twin.schedule("print_each_statement", after=board.ms)
        twin.replay(board, board.ordered_ms)
    statements = re.findall(r"(?m)^ran (\d+)$", twin.serial)
    return int(statements[-1]) if statements else None


def stop_a_sleeping_lock_up(board: Board) -> None:
    """An endless loop that sleeps gets past the watchdog. But the engine is then never updated."""
    updates = board.told["updates"]
    for switch in SWITCHES:
        board.run(LONG_PRESS_MS)
        if board.told["updates"] != updates:
            return
        board.pulse(switch, LONG_PRESS_MS)
        board.run(LONG_PRESS_MS)
    board.run(2 * LONG_PRESS_MS)
    has_ended_the_game = updates > 0 and board.state.lives < 1  # it may then stop on purpose
    if board.told["updates"] == updates and not has_ended_the_game:
        if task := FAILED_TASK.search(board.serial):
            raise FirmwareStopped(task["error"], task["traceback"])
        traceback = board.interrupt()
        places = places_in(traceback) or ["main.py"]
        raise FirmwareStopped(f"a lock-up in {places[0]}: the game never gets past it", traceback)
