"""The steps of `check`, in order."""

from ...common.errors import ToolError
from ...common.project import project_folder
from ...common.sources import checked_adapter
from ...usb.connection import Connection
from ...usb.identity import identify
from ...usb.session import connect
from ...usb.stored_files import restoring_the_files
from .displays import check_displays
from .inspection import Inspection
from .knob import check_knob
from .switches import check_switches
from .wiring import settle_wiring

NEEDED = (
    "firmware/view/screens.py",
    "drivers/board.py",
    "drivers/display.py",
    "drivers/potentiometer.py",
)
SLOWEST_PRESS_MS = 30
PACE_TOLERANCE = 0.02


def run(port: str | None) -> int:
    with connect(port, "check again") as board:
        identity = identify(board)
        _require_the_games_files(board)
        check = Inspection(board, identity)
        rest = check_switches(check)
        check_knob(check)
        if not check.unsafe:
            check_displays(check, rest)
        settle_wiring(check)
        if check.unsafe and check.faults:
            print("The displays and the timing wait until that wire is fixed.")
        elif not check.unsafe:
            _measure(check)
    if check.left_out:
        print(f"With no terminal, this left out {', '.join(dict.fromkeys(check.left_out))}.")
    if check.faults:
        print("Unplug the board, fix what failed, and check again.")
    elif not check.left_out:
        print("The board is good. Next: make marks ON=board")
    return int(check.faults > 0)


def _require_the_games_files(board: Connection) -> None:
    found = board.call("files.survey", "firmware/game.py", *NEEDED)
    if not found.pop("firmware/game.py"):
        raise ToolError("The game is not on the board. Run make flash first.")
    missing = [path for path in NEEDED if not found[path]]
    if not board.call("installed.settings"):
        missing.insert(0, "firmware/storage/settings.py")
    if missing:
        raise ToolError(
            f"check needs {' and '.join(missing)}, which the game on the board does not have. To "
            "test the wiring, flash a fresh copy of the project, and run its check."
        )


def _measure(check: Inspection) -> None:
    if b"class App" not in check.board.transport.fs_readfile("main.py"):
        check.say("Timing", "note", "is not measured, because main.py has no class App.")
        return
    adapter = checked_adapter(project_folder()).decode()
    with restoring_the_files(check.board):
        check.board.soft_reset()
        loop, press, pace, due, heap = check.board.call("stopwatch.measure", adapter, seconds=60)
    check.say("Loop", "ok", f"{loop:.1f} ms a pass")
    if not pace or due == "?":
        check.say("Pace", "note", "cannot be timed: your game starts in a way of its own.")
    else:
        quick = press <= SLOWEST_PRESS_MS
        steady = abs(pace - due) <= PACE_TOLERANCE * due
        check.say("Press", "ok" if quick else "FAIL", f"{press:.1f} ms to the pixel")
        check.say("Pace", "ok" if steady else "FAIL", f"{pace:.1f} ms a step, where {due} is due")
    check.say("Heap", "ok", f"{heap // 1024} KB free")
