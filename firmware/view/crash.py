"""The crash screen: an exception's type, its place and its message."""

import io
import sys

from framebuf import FrameBuffer

from firmware.storage.letters import plain
from firmware.view import screens


def draw(frame: FrameBuffer, error: Exception) -> None:
    traceback = io.StringIO()
    sys.print_exception(error, traceback)
    place = ""
    for line in traceback.getvalue().split("\n"):
        if line.startswith('  File "'):  # like:   File "firmware/game.py", line 12, in update
            _, path, rest = line.split('"', 2)
            place = path.split("/")[-1] + rest.split(",")[1]
    screens.message(frame, [type(error).__name__, place, plain(str(error)[:100])])
