"""The steps of `check`, in order."""

from ...usb.identity import identify
from ...usb.session import connect
from ...usb.stored_files import put_back_afterwards
from .displays import check_displays
from .inspection import Inspection
from .knob import check_knob
from .switches import check_switches
from .wiring import settle_wiring

SLOWEST_PRESS_MS = 30
PACE_TOLERANCE = 0.02


def run(port: str | None) -> int:
    with connect(port, "check again") as board:
        check = Inspection(board, identify(board))
        rest = check_switches(check)
        check_knob(check)
        if not check.unsafe:
            check_displays(check, rest)
        settle_wiring(check)
        if check.unsafe and check.faults:
            print("The displays and the timing wait until that wire is mended.")
        elif not check.unsafe:
            _measure(check)
    if check.left_out:
        print(f"With no terminal, this left out {', '.join(dict.fromkeys(check.left_out))}.")
    if check.faults:
        print("Unplug the board, mend what failed, and check again.")
    elif not check.left_out:
        print("The board is good. Next: make marks ON=board")
    return int(check.faults > 0)


def _measure(check: Inspection) -> None:
    with put_back_afterwards(check.board):
        check.board.start_afresh()
        loop, press, pace, due, heap = check.board.call("stopwatch.measure", seconds=60)
    check.say("Loop", "ok", f"{loop:.1f} ms a pass")
    if not pace or due == "?":
        check.say("Pace", "note", "cannot be timed: your game starts in a way of its own.")
    else:
        quick = press <= SLOWEST_PRESS_MS
        steady = abs(pace - due) <= PACE_TOLERANCE * due
        check.say("Press", "ok" if quick else "FAIL", f"{press:.1f} ms to the pixel")
        check.say("Pace", "ok" if steady else "FAIL", f"{pace:.1f} ms a step, where {due} is due")
    check.say("Heap", "ok", f"{heap // 1024} KB free")
