"""Installs micropython-lib's ssd1306 driver with mpremote's mip."""

import argparse
import contextlib
import io
import socket
from http.client import HTTPException
from ssl import SSLError

from mpremote.commands import CommandError
from mpremote.main import State
from mpremote.mip import do_mip

from ...common.errors import ToolError
from ...environment.cache import advice_on
from ...environment.pip_settings import use_pips_proxy
from ...usb.connection import Connection
from ...usb.disk import Disk

STAGING = ".teensy-snake.lib"  # so that a partial download is never on the import path
DOWNLOAD_S = 8
OFFLINE = CommandError, ConnectionError, TimeoutError, SSLError, ValueError, HTTPException


def install_oled_driver(disk: Disk) -> bool:
    """Installs the driver, and returns True, unless the board already has one that works."""
    if disk.board.call("probes.oled_driver_works"):
        return False
    for folder in ("", "lib/"):  # in the order in which the board looks
        paths = [f"{folder}ssd1306{end}" for end in ("", ".py", ".mpy")]
        for path, found in disk.survey(*paths).items():
            if found:
                disk.set_aside(path, "is not an OLED driver that the game can use")
        if disk.board.call("probes.oled_driver_works"):
            return True
    try:
        download_oled_driver(disk)
    except ToolError as error:
        raise ToolError(
            f"{error}\nThe game is on the board, and plays on the LCD for now."
        ) from error
    return True


def download_oled_driver(disk: Disk) -> None:
    print("Installing the ssd1306 driver with mip", flush=True)
    use_pips_proxy()
    disk.discard(STAGING)
    _download(disk.board)
    disk.make_folder("lib")
    for name in disk.names_in(STAGING):
        disk.move(f"{STAGING}/{name}", f"lib/{name}")
    disk.discard(STAGING)


def _download(board: Connection) -> None:
    state = State()
    state.transport = board.transport
    board.transport.in_raw_repl = True
    state._auto_soft_reset = False  # what `mpremote resume` does
    request = argparse.Namespace(
        command=["install"], packages=["ssd1306"], index=None, target=STAGING, mpy=True
    )
    timeout = socket.getdefaulttimeout()
    socket.setdefaulttimeout(DOWNLOAD_S)  # mip sets none
    try:
        with contextlib.redirect_stdout(io.StringIO()):
            do_mip(state, request)
    except OFFLINE as error:
        advice = advice_on(str(error)) or "Check that you are online."
        raise ToolError(
            f"mip could not install the OLED driver: {error}\n{advice} Then flash again."
        ) from error
    finally:
        socket.setdefaulttimeout(timeout)
