"""What an earlier project left on the board."""

import os
import signal

import pytest

from checkout import board_files
from playing import welcome_of
from tools.commands.flash.command import flash
from tools.common.errors import ToolError
from tools.common.project import write_files
from tools.usb import session
from tools.usb.connection import Connection

ADA = {"name": "Ada", "number": "1"}
SLOW_BOOT = b"import time\nfor attempt in range(60):\n    print('joining')\n    time.sleep(1)\n"
STUBBORN = b"""import time
while True:
    try:
        time.sleep(30)
    except:
        print("again")
    time.sleep(1)
"""
RESETTING = b"import machine, time\ntry:\n    time.sleep(99)\nfinally:\n    machine.reset()\n"
DEAF = b"import time\nwhile True:\n    try:\n        time.sleep(99)\n    except:\n        pass\n"


@pytest.mark.slow
def test_it_gets_past_a_slow_boot_py_and_a_main_py_that_survives_one_ctrl_c(plug_in):
    board = plug_in(board_files() | {"main.py": STUBBORN})
    write_files(board.disk, {"boot.py": SLOW_BOOT})
    flash(board.port, ADA)
    assert b"again" in board.output
    assert b"joining" in board.output
    board.wait_for_resets(1)
    assert board.running
    assert (board.files()["boot.py.bak"], board.files()["main.py.bak"]) == (SLOW_BOOT, STUBBORN)


@pytest.mark.parametrize(("main_py", "cause"), [(RESETTING, "restarts"), (DEAF, "ignores Ctrl-C")])
@pytest.mark.sampled(every=2)
def test_when_it_is_locked_out_it_names_main_py_and_a_way_out(plug_in, monkeypatch, main_py, cause):
    monkeypatch.setattr(session, "ANSWER_S", 0.5)
    monkeypatch.setattr(session, "RESTART_S", 0.2)
    monkeypatch.setattr(session, "runs_micropython", lambda _: True)
    board = plug_in({"main.py": main_py})
    with pytest.raises(ToolError, match=f"(?s)main.py.* {cause}.*15 seconds.*flash_nuke"):
        flash(board.port, ADA)
    assert board.files() == {"main.py": main_py}


def test_leftovers_that_shadow_an_import_or_stand_where_a_folder_goes_are_set_aside(plug_in):
    in_the_way = ["random.py", "os.py", "lib/json.py", "lib/array.mpy", "firmware"]
    folders = ["io", "drivers/board"]
    harmless = ["hashlib.py", "framebuf.py", "lib/mine.py", "drivers/mine.py"]
    paths = [*in_the_way, *harmless, *(f"{folder}/__init__.py" for folder in folders)]
    code = {path: f"raise ValueError({path!r})".encode() for path in paths}
    board = plug_in(code, model="pico")
    flash(board.port, ADA)
    files = board.files()
    kept = {f"{path}.bak": code[path] for path in in_the_way} | {p: code[p] for p in harmless}
    kept |= {f"{folder}.bak/__init__.py": code[f"{folder}/__init__.py"] for folder in folders}
    assert kept.items() <= files.items()
    assert welcome_of(files, "pico") == ["Ada", "1"]


@pytest.mark.parametrize(
    ("call", "ends_as"),
    [("files.room", "old"), ("swap.mark_as_installed", "old"), ("swap.keep", "new")],
)
@pytest.mark.parametrize("key", ["Ctrl-C", pytest.param("Ctrl-Break", marks=pytest.mark.slow)])
def test_ctrl_c_restarts_a_whole_game(plug_in, monkeypatch, call, ends_as, key):
    monkeypatch.setattr(signal, "SIGBREAK", signal.SIGUSR1, raising=False)  # only Windows has it
    real = Connection.call

    def interrupted(board, function, *arguments, **options):
        answer = real(board, function, *arguments, **options)
        if function == call:
            os.kill(os.getpid(), signal.SIGINT if key == "Ctrl-C" else signal.SIGBREAK)
        return answer

    old = board_files() | {"main.py": b"# older\n" + board_files()["main.py"]}
    board = plug_in(old)
    monkeypatch.setattr(Connection, "call", interrupted)
    with pytest.raises(KeyboardInterrupt):
        flash(board.port, ADA)
    board.wait_for_resets(1)
    assert board.running
    assert (old if ends_as == "old" else board_files()).items() <= board.files().items()
