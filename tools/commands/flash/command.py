"""The steps of `flash`, in order."""

import sys
from pathlib import Path

from ...base.errors import ToolError
from ...base.sources import checked_game
from ...base.student import Changes, student_settings
from ...base.tracebacks import places_in
from ...usb.connection import READ_S
from ...usb.disk import Disk
from ...usb.failures import LOST, board_traceback
from ...usb.identity import identify
from ...usb.session import connect
from .installing import finish_a_cut_update, installed
from .migration import convert_to_utf8
from .oled_driver import download_oled_driver, install_oled_driver
from .sync import Update
from .trial import see_the_game_start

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
        finish_a_cut_update(disk)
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
                says = see_the_game_start(disk)
        for line in says:
            print(line)
    print("Done. The game started, and the board is restarting into it.")


def _update(disk: Disk, files: dict[str, bytes], changes: Changes) -> tuple[str, list[str]]:
    """Returns the display that the settings choose, and what the game says as it starts."""
    update = Update(disk, files)
    update.stage()
    with installed(disk, update):
        chosen = _apply_settings(disk, changes)
        says = see_the_game_start(disk)
        reads_the_settings = disk.board.call("installed.has_read_the_settings")
    update.tell()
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


def _apply_settings(disk: Disk, changes: Changes) -> dict[str, object]:
    """Returns them all."""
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
    """As the new game reads them."""
    try:
        return dict(disk.board.call("installed.settings"))
    except LOST as error:
        traceback = board_traceback(error)
        if not traceback:  # if the silence is the game's fault, this names the line
            disk.board.break_in(READ_S)
            see_the_game_start(disk)
        if not traceback or places_in(traceback):
            raise
        raise ToolError(
            f"flash cannot use your firmware/storage/settings.py: {traceback.splitlines()[-1]}\n"
            "It needs that file to store your name. Put the missing name back, and flash again."
        ) from error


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
