"""The steps of `flash`, in order."""

import sys
from pathlib import Path

from ...common.errors import ToolError
from ...common.sources import checked_game
from ...common.student import Changes, student_settings
from ...common.tracebacks import error_in, locations_in
from ...usb.connection import READ_S
from ...usb.disk import Disk
from ...usb.failures import LOST, board_traceback
from ...usb.identity import identify
from ...usb.session import connect
from .installing import finish_an_interrupted_update, installed
from .migration import convert_to_utf8
from .oled_driver import download_oled_driver, install_oled_driver
from .sync import Update
from .trial import check_that_the_game_starts

I2C_HANGS = (
    "Warning: on a Teensy before MicroPython 1.25, a stuck I2C bus (SDA or SCL held low) hangs "
    "the game. Install a newer MicroPython to use the OLED safely."
)
NOT_READ = (
    "This game does not use firmware/storage/settings.py, so it will not read the {} that you "
    "gave. Write that in your code instead."
)
HOW_TO_NAME = 'STUDENT="Your Name" NUMBER=n1234567 (or --student and --number)'


def flash(port: str | None, changes: Changes, firmware: Path | None = None) -> None:
    files = checked_game(firmware).files
    with connect(port, "flash again") as board:
        identity = identify(board)
        disk = Disk(board, identity.home)
        finish_an_interrupted_update(disk)
        _copy_settings_from_a_card(disk)
        convert_to_utf8(disk)
        try:
            display, says = _update(disk, files, changes)
        except ToolError as error:
            if "no module named 'ssd1306'" not in str(error):
                raise
            download_oled_driver(disk)  # the game imports it itself
            display, says = _update(disk, files, changes)
        _start_from_flash(disk)
        if display == "ssd1306" and "drivers/oled.py" in files:
            if identity.i2c_can_hang:
                print(I2C_HANGS)
            if install_oled_driver(disk):
                says = check_that_the_game_starts(disk)
        for line in says:
            print(line)
    print("Done. The game started, and the board is restarting into it.")


def _update(disk: Disk, files: dict[str, bytes], changes: Changes) -> tuple[str, list[str]]:
    """Installs the game. Returns its display's type, and what it printed as it started."""
    update = Update(disk, files)
    update.stage()
    with installed(disk, update):
        chosen = _apply_settings(disk, changes)
        says = check_that_the_game_starts(disk)
        reads_the_settings = disk.board.call("installed.has_read_the_settings")
    update.report()
    if not reads_the_settings:
        if changes:
            print(NOT_READ.format(" or the ".join(changes)))
        return "", says
    if chosen["name"] and chosen["number"]:
        print(f"Welcome screen: {chosen['name']}, {chosen['number']}")
    else:
        print(f"The welcome needs your name and number. Flash again with {HOW_TO_NAME}.")
    return str(chosen["display"]), says


def _has_a_card(disk: Disk) -> bool:
    return disk.exists("/sdcard") and not disk.exists("SKIPSD")


def _copy_settings_from_a_card(disk: Disk) -> None:
    """Keeps the settings and best score of a game that was copied to an SD card by hand."""
    if _has_a_card(disk) and disk.exists("/sdcard/firmware/snake.py"):
        for name in ("settings.json", "best.txt"):
            if not disk.exists(name) and (data := disk.read(f"/sdcard/{name}")):
                disk.write(name, data)


def _start_from_flash(disk: Disk) -> None:
    """Adds SKIPSD if an SD card is in, or a Teensy would look for main.py on the card."""
    if _has_a_card(disk):
        disk.write("SKIPSD", b"")
        print(
            "An SD card is in. Added /flash/SKIPSD so that the game starts; the card is untouched."
        )


def _apply_settings(disk: Disk, changes: Changes) -> dict[str, object]:
    """Saves the changes in the board's settings.json, and returns all the settings."""
    board = disk.board
    chosen = _stored_settings(disk)
    changes = _with_a_name(chosen, changes) if chosen else {}
    if not changes:
        return chosen
    if chosen["unreadable"]:
        disk.set_aside("settings.json", str(chosen["unreadable"]).split(". ")[0])
    if refusal := board.call("installed.save", changes):
        raise ToolError(f"{refusal}. Make room with {board.mpremote} rm -r NAME, and try again.")
    return _stored_settings(disk)


def _stored_settings(disk: Disk) -> dict[str, object]:
    """Returns the settings as the new game's own code reads them."""
    try:
        return dict(disk.board.call("installed.settings"))
    except LOST as error:
        traceback = board_traceback(error)
        if not traceback:  # if the silence is the game's fault, this names the line
            disk.board.enter_raw_repl(READ_S)
            check_that_the_game_starts(disk)
        if not traceback or locations_in(traceback):
            raise
        raise ToolError(
            f"flash cannot use your firmware/storage/settings.py: {error_in(traceback)}\n"
            "It needs that file to store your name. Put the missing name back, and flash again."
        ) from error


def _with_a_name(stored: dict[str, object], changes: Changes) -> Changes:
    """Asks for a name and adds it to the changes, if none is known and there is a terminal."""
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
