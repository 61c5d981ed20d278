"""Starts the unix port as a board with a REPL. tests/host/serial_board.py runs this."""

import os
import sys
import time

import ffi
import vfs
from sim import disks, machine, power
from sim.board import Board
from sim.models import model_named

options = globals()["options"]
board = Board(model_named(options["model"]))
for name, value in options["pretend"].items():
    setattr(board.model, name, value)
leave = ffi.open(None).func("v", "_exit", "i")
machine.reset = lambda: leave(77)

card = options["card"] and power.folder_disk(options["card"])
disk = (disks.full_copy_of if options["full"] else power.folder_disk)(options["disk"])
power.install(board)
power.mount(board, disk)
if options["version"]:
    sys.modules["sys"].implementation.version = tuple(options["version"])
if card and "SKIPSD" not in os.listdir():
    vfs.mount(card, "/sdcard")
    os.chdir("/sdcard")
    sys.path.append("/sdcard")


def first_sleep():
    print("<running>")
    board.clock.after_sleep = lambda: time.sleep_ms(2)


board.clock.after_sleep = first_sleep
if options["run_main"]:
    power.run_file("boot.py", {})
    power.run_file("main.py", {})
board.clock.after_sleep = None
