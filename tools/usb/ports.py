"""Finds the board's serial port by its USB id, or says why there is none."""

import errno
import platform
from pathlib import Path

import serial
from serial.tools import list_ports

from ..errors import ToolError
from .advice import install_micropython

MICROPYTHON = {(0xF055, 0x9802), (0x2E8A, 0x0005)}
TEENSY_VENDOR = 0x16C0
PICO_VENDOR = 0x2E8A
BOOTLOADERS = {
    (TEENSY_VENDOR, 0x0478): (
        "a Teensy in its bootloader. Check that it is a 4.0 or 4.1: the course's Teensy 2.0 looks "
        "the same from here, and cannot run MicroPython"
    ),
    (
        PICO_VENDOR,
        0x0003,
    ): "a Pico or Pico W in its bootloader. Its image is RPI_PICO or RPI_PICO_W",
    (PICO_VENDOR, 0x000F): (
        "a Pico 2 or Pico 2 W in its bootloader. Its image is RPI_PICO2 or RPI_PICO2_W"
    ),
}
USB_DEVICES = Path("/sys/bus/usb/devices")  # Linux only


def find_port() -> str:
    ports = sorted(list_ports.comports())
    boards = [port for port in ports if (port.vid, port.pid) in MICROPYTHON]
    if len(boards) == 1:
        return boards[0].device
    if boards:
        listing = "".join(
            f"  {port.device}  {port.description}  {port.serial_number or ''}\n" for port in boards
        )
        raise ToolError(
            f"Found {len(boards)} MicroPython boards:\n{listing}"
            f"Choose one with PORT={boards[0].device} (or --port)."
        )
    for usb_id in [(port.vid, port.pid) for port in ports] + _ids_without_a_port():
        if usb_id[0] in (TEENSY_VENDOR, PICO_VENDOR):
            family = "Teensy" if usb_id[0] == TEENSY_VENDOR else "Pico"
            sketch = f"a {family} that runs an Arduino sketch or another program, not MicroPython"
            raise ToolError(
                f"Found {BOOTLOADERS.get(usb_id, sketch)}.{install_micropython(family)}"
            )
    if "microsoft" in platform.release().lower():
        raise ToolError(
            "No board found: WSL cannot see USB by default. Run this from Windows itself, with "
            "py -m tools in place of make."
        )
    raise ToolError(
        "No MicroPython board found. Plug it in with a USB cable that carries data, or name its "
        "port with PORT=... (or --port).\nA new board, or one in its bootloader, has no port until "
        f"it has MicroPython.{install_micropython()}"
    )


def runs_micropython(port: str) -> bool:
    return any(p.device == port and (p.vid, p.pid) in MICROPYTHON for p in list_ports.comports())


def _ids_without_a_port() -> list[tuple[int, int]]:
    found = []
    for vendor in USB_DEVICES.glob("*/idVendor"):
        try:
            product = vendor.with_name("idProduct").read_text()
            found.append((int(vendor.read_text(), 16), int(product, 16)))
        except (OSError, ValueError):  # unplugged just now
            continue
    return [usb_id for usb_id in found if usb_id not in MICROPYTHON]


def why_it_will_not_open(port: str) -> str:
    """mpremote says only "failed to access", so ask the system again."""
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
