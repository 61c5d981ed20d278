"""The steps of `flash`, in order."""

import sys
from pathlib import Path

from ..errors import ToolError
from ..project import FIRMWARE
from ..sources import checked_files
from ..student import Changes, student_settings
from ..usb.connection import Connection, connect
from ..usb.disk import Disk
from ..usb.identity import identify
from .migration import convert_to_utf8
from .oled_driver import install_oled_driver
from .sync import sync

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
    files = checked_files(firmware)
    with connect(port, "flash again") as board:
        identity = identify(board)
        disk = Disk(board, identity.home)
        sync(disk, files)
        _start_from_flash(disk)
        convert_to_utf8(disk)

        board.start_afresh()  # with nothing left of the old boot.py
        board.load("usb/sandbox.py")
        disk = Disk(board, identity.home)
        board.allow_imports()
        _apply_settings(board, disk, changes)
        if board.ask("chosen.display") == "ssd1306":
            if identity.i2c_can_hang:
                print(I2C_HANGS)
            install_oled_driver(board, disk)
        _try_the_game(board)
    print("Done. The game started, and the board is restarting into it.")


def _try_the_game(board: Connection) -> None:
    printed = board.run_game_code("started = game_starts()")
    if not board.ask("started"):
        raise ToolError("The game does not start: main.py ends, and never reaches its loop.")
    for problem in dict.fromkeys(printed.splitlines()):
        print(f"Warning: {problem}")


def _start_from_flash(disk: Disk) -> None:
    """With a card in, a Teensy looks for main.py there, unless its flash has SKIPSD."""
    if not disk.exists("/sdcard") or disk.exists("SKIPSD"):
        return
    if disk.exists("/sdcard/firmware/snake.py"):  # the game was copied to the card by hand
        for name in ("settings.json", "best.txt"):
            if not disk.exists(name) and (data := disk.read(f"/sdcard/{name}")):
                disk.write(name, data)
    disk.write("SKIPSD", b"")
    print("An SD card is in. Added /flash/SKIPSD so that the game starts; the card is untouched.")


def _apply_settings(board: Connection, disk: Disk, changes: Changes) -> None:
    board.run(_READ_SETTINGS)
    if "name" not in changes and board.ask("chosen.name == settings.NO_NAME"):
        needs_number = "number" not in changes and board.ask("chosen.number == settings.NO_NUMBER")
        changes = _ask_for_name(needs_number) | changes
    if changes:
        if unreadable := board.ask("unreadable"):
            disk.set_aside("settings.json", unreadable.split(". ")[0])
        board.run(f"settings.save({changes!r})\n{_READ_SETTINGS}")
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
