"""The steps of `flash`, in order."""

import sys
from pathlib import Path

from ...base.errors import ToolError
from ...base.project import FIRMWARE
from ...base.sources import checked_game
from ...base.student import Changes, student_settings
from ...usb.connection import Connection, connect
from ...usb.disk import Disk
from ...usb.identity import identify
from .migration import convert_to_utf8
from .oled_driver import install_oled_driver
from .rehearsal import rehearse
from .sync import Update

I2C_HANGS = (
    "Warning: on a Teensy before MicroPython 1.25, a stuck I2C bus (SDA or SCL held low) hangs "
    "the game. Install a newer MicroPython to use the OLED safely."
)
HOW_TO_NAME = 'STUDENT="Your Name" NUMBER=n1234567 (or --student and --number)'


def flash(port: str | None, changes: Changes, firmware: Path = FIRMWARE) -> None:
    files = checked_game(firmware).files
    with connect(port, "flash again") as board:
        identity = identify(board)
        disk = Disk(board, identity.home)
        update = Update(disk, files)
        update.stage()
        _copy_settings_from_a_card(disk)
        convert_to_utf8(disk)
        changes = rehearse(disk, update, changes, _with_a_name)
        update.install()
        _start_from_flash(disk)

        disk.start_afresh()  # with nothing left of the old boot.py
        if _apply_settings(board, disk, changes) == "ssd1306":
            if identity.i2c_can_hang:
                print(I2C_HANGS)
            install_oled_driver(disk)
        _show_what_the_game_says(board)
    print("Done. The game started, and the board is restarting into it.")


def _show_what_the_game_says(board: Connection) -> None:
    if why := board.call_the_game("trials.why_it_does_not_start", {}, "main.py"):
        raise ToolError(f"The game does not start: {why}.")
    for line in dict.fromkeys(board.printed.splitlines()):
        print(f"The game says: {line}")


def _has_a_card(disk: Disk) -> bool:
    return disk.exists("/sdcard") and not disk.exists("SKIPSD")


def _copy_settings_from_a_card(disk: Disk) -> None:
    """The game may have been copied to the card by hand."""
    if _has_a_card(disk) and disk.exists("/sdcard/firmware/snake.py"):
        for name in ("settings.json", "best.txt"):
            if not disk.exists(name) and (data := disk.read(f"/sdcard/{name}")):
                disk.write(name, data)


def _start_from_flash(disk: Disk) -> None:
    """With a card in, a Teensy looks for main.py there, unless its flash has SKIPSD."""
    if _has_a_card(disk):
        disk.write("SKIPSD", b"")
        print(
            "An SD card is in. Added /flash/SKIPSD so that the game starts; the card is untouched."
        )


def _apply_settings(board: Connection, disk: Disk, changes: Changes) -> str:
    """Returns the display that they choose."""
    chosen = board.call("installed.settings")
    if changes:
        if chosen["unreadable"]:
            disk.set_aside("settings.json", chosen["unreadable"].split(". ")[0])
        if refusal := board.call("installed.save", changes):
            raise ToolError(f"{refusal}. Make room with {board.mpremote} rm FILE, and try again.")
        chosen = board.call("installed.settings")
    if chosen["name"] and chosen["number"]:
        print(f"Welcome screen: {chosen['name']}, {chosen['number']}")
    else:
        print(f"The welcome needs your name and number. Flash again with {HOW_TO_NAME}.")
    return str(chosen["display"])


def _with_a_name(stored: dict[str, object], changes: Changes) -> Changes:
    """If there is none anywhere, and someone is there to ask."""
    needs_a_name = "name" not in changes and not stored["name"]
    needs_a_number = "number" not in changes and not stored["number"]
    while needs_a_name and sys.stdin and sys.stdin.isatty():
        try:
            name = input("Your name, for the welcome screen: ")
            number = input("Your student number: ") if needs_a_number else None
            return student_settings(name, number) | changes
        except ToolError as error:
            print(error)
        except EOFError:
            break
    return changes
