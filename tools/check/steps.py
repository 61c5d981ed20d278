"""The steps of `check`, in order."""

from ..rig.usb_board import send_the_rig
from ..usb.connection import connect
from ..usb.identity import identify
from ..usb.installed import installed_game
from .displays import check_displays
from .knob import check_knob
from .switches import check_switches
from .wiring import settle_wiring
from .workbench import Workbench

SLOWEST_PRESS_MS = 30


def check(port: str | None) -> int:
    with connect(port, "check again") as board:
        identity = identify(board)
        board.load("check/on_board.py")
        bench = Workbench(board, identity, installed_game(board))
        for problem in bench.game.problems:
            bench.say("Settings", "FAIL", problem)
        rest = check_switches(bench)
        check_knob(bench)
        if not bench.unsafe:
            check_displays(bench, rest)
        settle_wiring(bench)
        if bench.unsafe:
            print("The displays and the timing wait until that wire is mended.")
        else:
            _measure(bench)
    if bench.left_out:
        print(f"With no terminal, this left out {', '.join(bench.left_out)}.")
    if bench.faults:
        print("Unplug the board, mend what failed, and check again.")
    elif not bench.left_out:
        print("The board is good. Next: make marks ON=board")
    return int(bench.faults > 0)


def _measure(bench: Workbench) -> None:
    send_the_rig(bench.board, "check/on_board.py")
    bench.board.run("figures = measure(Harness(watch_frames=False))", 60)
    loop, press, pace, due, heap = map(
        bench.board.ask("figures").get, ("loop", "press", "pace", "due", "heap")
    )
    bench.say("Loop", "ok", f"{loop:.1f} ms a pass")
    bench.say(
        "Press", "ok" if press <= SLOWEST_PRESS_MS else "FAIL", f"{press:.1f} ms to the pixel"
    )
    steady = abs(pace - due) <= 0.02 * due
    bench.say("Pace", "ok" if steady else "FAIL", f"{pace:.1f} ms a step, where {due} is due")
    bench.say("Heap", "ok", f"{heap // 1024} KB free")
