"""The steps of `flash`, in order."""

import sys
from pathlib import Path

from ..errors import ToolError
from ..project import FIRMWARE, board_files
from ..student import Changes, student_settings
from .advice import PICO, TEENSY, install_micropython
from .connection import Connection, connect
from .disk import Disk
from .migration import convert_to_utf8
from .oled_driver import install_oled_driver
from .ports import find_port

OLDEST = (1, 23)
HOMES = {"mimxrt": "/flash", "rp2": "/"}
I2C_HANGS = (
    "Warning: on a Teensy before MicroPython 1.25, a stuck I2C bus (SDA or SCL held low) hangs "
    "the game. Install a newer MicroPython to use the OLED safely."
)
HOW_TO_NAME = 'STUDENT="Your Name" NUMBER=n1234567 (or --student and --number)'

# The board's own code reads and writes its settings, so there is one reader of that file.
_READ_SETTINGS = """
from firmware.storage import settings
try:
    settings.read()
    unreadable = ""
except ValueError as error:
    unreadable = str(error)
chosen = settings.Settings()
"""


def flash(port: str | None, changes: Changes, firmware: Path = FIRMWARE) -> None:
    port = port or find_port()
    with connect(port) as board:
        disk = Disk(board, home=_identify(board, port))
        disk.sync(board_files(firmware))
        _start_from_flash(disk)
        convert_to_utf8(disk)
        _apply_settings(board, disk, changes)
        if board.ask("chosen.display") == "ssd1306":
            if board.ask("sys.platform == 'mimxrt' and about.version[:2] < (1, 25)"):
                print(I2C_HANGS)
            install_oled_driver(board, disk)
    print("Done. The board is restarting into the game.")


def _identify(board: Connection, port: str) -> str:
    board.run("import sys; about = sys.implementation")
    name, version, platform, machine = board.ask(
        "(about.name, about.version[:3], sys.platform, getattr(about, '_machine', sys.platform))"
    )
    release = ".".join(map(str, version))
    if name != "micropython":
        raise ToolError(f"{port} runs {name}, not MicroPython.\n{install_micropython()}")
    if platform not in HOMES or ("MIMXRT" in machine and "Teensy" not in machine):
        raise ToolError(
            f"{port} is a {machine} ({platform}), not a Teensy 4.0 or 4.1 or a Raspberry Pi Pico. "
            "To use it anyway, add its pins to drivers/board.py and copy the files by hand."
        )
    if version < OLDEST:
        raise ToolError(
            f"{port} runs MicroPython {release}, and the game needs {OLDEST[0]}.{OLDEST[1]} or "
            f"newer.\n{install_micropython(PICO if platform == 'rp2' else TEENSY)}"
        )
    print(f"{machine} on {port}, MicroPython {release}")
    return HOMES[platform]


def _start_from_flash(disk: Disk) -> None:
    """With a card in, a Teensy looks for main.py there, unless its flash has SKIPSD."""
    if not disk.exists("/sdcard") or disk.exists("SKIPSD"):
        return
    if disk.exists("/sdcard/firmware/snake.py"):  # the game was copied to the card by hand
        for name in ("settings.json", "best.txt"):
            if disk.exists(f"/sdcard/{name}") and not disk.exists(name):
                disk.write(name, disk.read(f"/sdcard/{name}"))
    disk.write("SKIPSD", b"")
    print("An SD card is in. Added /flash/SKIPSD so that the game starts; the card is untouched.")


def _apply_settings(board: Connection, disk: Disk, changes: Changes) -> None:
    board.run(_READ_SETTINGS)
    if "name" not in changes and board.ask("chosen.name == settings.NO_NAME"):
        needs_number = "number" not in changes and board.ask("chosen.number == settings.NO_NUMBER")
        changes = _ask_for_name(needs_number) | changes
    if changes:
        if unreadable := board.ask("unreadable"):
            print(f"settings.json {unreadable}. It is kept as {disk.set_aside('settings.json')}.")
        board.run(f"settings.save({changes!r})\n{_READ_SETTINGS}")
    for problem in board.ask("chosen.problems"):
        print(f"Warning: {problem}")
    if board.ask("chosen.name == settings.NO_NAME or chosen.number == settings.NO_NUMBER"):
        print(f"The welcome needs your name and number. Flash again with {HOW_TO_NAME}.")
    else:
        print("Welcome screen: {}, {}".format(*board.ask("(chosen.name, chosen.number)")))


def _ask_for_name(and_number: bool) -> Changes:
    while sys.stdin and sys.stdin.isatty():
        try:
            name = input("Your name, for the welcome screen: ")
            return student_settings(name, input("Your student number: ") if and_number else None)
        except ToolError as error:
            print(error)
        except EOFError:
            break
    return {}
