"""Finds the board's serial port by its USB id, or says why there is none."""

import errno
import platform
import re
from collections.abc import Iterable
from pathlib import Path

import serial
from serial.tools import list_ports
from serial.tools.list_ports_common import ListPortInfo

from ..common.errors import ToolError
from ..common.project import FIRMWARE

# USB vendors. Each also serves other devices.
PJRC = 0x16C0
RASPBERRY_PI = 0x2E8A
ADAFRUIT = 0x239A

CIRCUITPYTHON = "a {} that runs CircuitPython, not MicroPython"
# The ports' own ids, then those of other makers' boards in MicroPython's ports/rp2/boards.
MICROPYTHON = {(0xF055, 0x9802), (RASPBERRY_PI, 0x0005)}
OTHER_MAKERS_PRODUCTS = (0x1002, 0x101F, 0x1020, 0x1021, 0x10EC, 0x110A)
OTHER_MAKERS = {(RASPBERRY_PI, product) for product in OTHER_MAKERS_PRODUCTS}
WITHOUT_MICROPYTHON = {  # the surest first
    (PJRC, 0x0478): (
        "a Teensy in its bootloader. Check that it is a 4.0 or 4.1: the course's Teensy 2.0 looks "
        "the same from here, and cannot run MicroPython"
    ),
    (RASPBERRY_PI, 3): "a Pico or Pico W in its bootloader. Its image is RPI_PICO or RPI_PICO_W",
    (RASPBERRY_PI, 0x000F): (
        "a Pico 2 or Pico 2 W in its bootloader. Its image is RPI_PICO2 or RPI_PICO2_W"
    ),
    (PJRC, 0x0483): "a Teensy that runs an Arduino sketch, not MicroPython",
    (RASPBERRY_PI, 0x000B): CIRCUITPYTHON.format("Pico 2"),
    **{(ADAFRUIT, product): CIRCUITPYTHON.format("Pico") for product in (0x80F4, 0x8120, 0x8162)},
    **{(ADAFRUIT, product): CIRCUITPYTHON.format("Teensy") for product in (0x8086, 0x80AE)},
}
MAC_PROMPT = ' If your Mac asks "Allow accessory to connect?", choose Allow.'
USB_DEVICES = Path("/sys/bus/usb/devices")  # Linux only


def find_port() -> str:
    ports = sorted(list_ports.comports())
    boards = [port for port in ports if (port.vid, port.pid) in MICROPYTHON | OTHER_MAKERS]
    if len(boards) == 1:
        return boards[0].device
    if boards:
        raise ToolError(
            f"Found {len(boards)} MicroPython boards:\n{_listing(boards)}"
            f"Choose one with PORT={boards[0].device} (or --port)."
        )
    present = [(port.vid, port.pid) for port in ports] + _ids_without_a_port()
    for usb_id, what in WITHOUT_MICROPYTHON.items():
        if usb_id in present:
            family = "Teensy" if "Teensy" in what else "Pico"
            raise ToolError(f"Found {what}.{install_micropython(family)}")
    if unknown := [port for port in ports if port.vid in (PJRC, RASPBERRY_PI)]:
        raise ToolError(
            f"No MicroPython board found. These may be other devices:\n{_listing(unknown)}"
            "If one is your board, name it with PORT=... (or --port). If not, plug yours in."
        )
    if "microsoft" in platform.release().lower():
        raise ToolError(
            "No board found: WSL cannot see USB by default. Run this from Windows itself, with "
            "python -m tools (or py -m tools) in place of make."
        )
    raise ToolError(
        "No MicroPython board found. Plug it in with a USB cable that carries data, or name its "
        f"port with PORT=... (or --port).{MAC_PROMPT if platform.system() == 'Darwin' else ''}\n"
        "A new board, or one in its bootloader, has no port until it has MicroPython."
        + install_micropython()
    )


def _listing(ports: Iterable[ListPortInfo]) -> str:
    lines = [f"  {port.device}  {port.description}  {port.serial_number or ''}\n" for port in ports]
    return "".join(lines)


def runs_micropython(port: str) -> bool:
    ids = {found.device: (found.vid, found.pid) for found in list_ports.comports()}
    return ids.get(port) in MICROPYTHON


def _ids_without_a_port() -> list[tuple[int, int]]:
    found = []
    for vendor in USB_DEVICES.glob("*/idVendor"):
        try:
            product = vendor.with_name("idProduct").read_text()
            found.append((int(vendor.read_text(), 16), int(product, 16)))
        except (OSError, ValueError):  # unplugged just now
            continue
    return found


def why_it_will_not_open(port: str) -> str:
    """Opens the port again to find the cause, since mpremote says only "failed to access"."""
    try:
        serial.serial_for_url(port, exclusive=True).close()
        cause: Exception = OSError(errno.EBUSY, "busy a moment ago")
    except (OSError, ValueError) as error:
        cause = error
    number = getattr(cause, "errno", None)
    # On Windows, pyserial sets no errno, and the words after this are in the user's language.
    if number in (errno.EBUSY, errno.EAGAIN) or "PermissionError(13" in str(cause):
        return f"{port} is busy. Close Thonny or any other serial monitor, then try again."
    if number in (errno.EACCES, errno.EPERM):
        return (
            f"You have no permission to use {port}. Run: sudo usermod -aG dialout $USER\n"
            "(the group is uucp on Arch), log out and in, then try again."
        )
    return (
        f"Cannot open {port}: {cause}\n"
        "Check the cable and the port's name, or leave the port out to search for the board."
    )


def section(heading: str) -> str:
    """Returns a section of docs/micropython.md as plain text, for an error message."""
    page = (FIRMWARE / "docs" / "micropython.md").read_text(encoding="utf-8")
    text = page.split(f"\n## {heading}\n")[1].split("\n## ")[0]
    return re.sub(r"[`<>]", "", text).strip()


def install_micropython(*families: str) -> str:
    steps = [
        f"To install MicroPython on a {family}:\n{section(family)}"
        for family in families or ("Teensy", "Pico")
    ]
    return "\n\n".join(["", *steps, "Then flash again."])
