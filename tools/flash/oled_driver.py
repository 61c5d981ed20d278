"""Installs micropython-lib's ssd1306 driver with mpremote's mip."""

import argparse
import contextlib
import http.client
import io
import socket
import ssl

from mpremote.commands import CommandError
from mpremote.main import State
from mpremote.mip import do_mip

from ..errors import ToolError
from ..usb.connection import Connection
from ..usb.disk import Disk

STAGING = ".teensy-snake.lib"  # so that a cut download is never on the import path
DOWNLOAD_S = 8

# On a bus that takes anything, so that no panel need be there.
_TRY_THE_DRIVER = """
import sys
from drivers.oled import Oled
class Bus:
    writeto = writevto = lambda *_: None
sys.modules.pop("ssd1306", None)
try:
    Oled(Bus(), bytearray(504))
    driver_works = True
except Exception:
    driver_works = False
"""
OFFLINE = (
    CommandError,
    ConnectionError,
    TimeoutError,
    ssl.SSLError,
    ValueError,
    http.client.HTTPException,
)


def install_oled_driver(board: Connection, disk: Disk) -> None:
    for folder in ("", "lib/"):  # in the order in which the board looks
        board.run(_TRY_THE_DRIVER)
        if board.ask("driver_works"):
            return
        for path, found in disk.survey(
            *(f"{folder}ssd1306{end}" for end in ("", ".py", ".mpy"))
        ).items():
            if found:
                disk.set_aside(path, "is not an OLED driver that the game can use")
    print("Installing the ssd1306 driver with mip", flush=True)
    disk.discard(STAGING)
    _download(board)
    disk.make_folder("lib")
    for name in disk.names_in(STAGING):
        disk.move(f"{STAGING}/{name}", f"lib/{name}")
    disk.discard(STAGING)
    board.run("sys.modules.pop('ssd1306', None)")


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
        raise ToolError(
            f"The game is on the board, but mip could not install the OLED driver: {error}\n"
            "It plays on the LCD for now. Check that you are online, then flash again."
        ) from error
    finally:
        socket.setdefaulttimeout(timeout)
