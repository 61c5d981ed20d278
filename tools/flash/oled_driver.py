"""Installs micropython-lib's ssd1306 driver with mpremote's mip."""

import argparse
import contextlib
import http.client
import io
import socket

from mpremote.commands import CommandError
from mpremote.main import State
from mpremote.mip import do_mip

from ..errors import ToolError
from .connection import Connection
from .disk import Disk

STAGING = ".teensy-snake.lib"  # so that a cut download is never on the import path
DOWNLOAD_S = 8

_CHECK = """
try:
    from ssd1306 import SSD1306_I2C
    has_driver = True
except Exception:
    has_driver = False
"""


def install_oled_driver(board: Connection, disk: Disk) -> None:
    board.run(_CHECK)
    if board.ask("has_driver"):
        return
    print("Installing the ssd1306 driver with mip", flush=True)
    _download(board)
    for name in ("ssd1306.py", "ssd1306.mpy"):
        if disk.exists(f"lib/{name}"):
            print(f"  lib/{name} does not load, and is kept as {disk.set_aside(f'lib/{name}')}")
    for name in board.ask(f"os.listdir({STAGING!r})"):
        disk.move(f"{STAGING}/{name}", f"lib/{name}")
    board.run(f"os.rmdir({STAGING!r})")


def _download(board: Connection) -> None:
    state = State()
    state.transport = board.transport
    state._auto_soft_reset = False  # what `mpremote resume` does
    request = argparse.Namespace(
        command=["install"], packages=["ssd1306"], index=None, target=STAGING, mpy=True
    )
    timeout = socket.getdefaulttimeout()
    socket.setdefaulttimeout(DOWNLOAD_S)  # mip sets none
    try:
        with contextlib.redirect_stdout(io.StringIO()):
            do_mip(state, request)
    except (CommandError, OSError, ValueError, http.client.HTTPException) as error:
        raise ToolError(
            f"The game is on the board, but mip could not install the OLED driver: {error}\n"
            "It plays on the LCD for now. Check that you are online, then flash again."
        ) from error
    finally:
        socket.setdefaulttimeout(timeout)
