"""Optional: the crash screen, with an exception's type, its place and its message."""

import io
import sys

from framebuf import FrameBuffer

from firmware.view import screens

LONGEST_MESSAGE = 100


def draw(frame: FrameBuffer, error: Exception) -> None:
    words = str(error)[:LONGEST_MESSAGE].split()
    message = " ".join(words)  # on one line
    screens.message(frame, [type(error).__name__, _place_of(error), message])


def _place_of(error: Exception) -> str:
    """Like "game.py line 12". The last call in a traceback is where it went wrong."""
    traceback = io.StringIO()
    sys.print_exception(error, traceback)
    place = ""
    for line in traceback.getvalue().split("\n"):
        if line.startswith('  File "'):  # like:   File "firmware/game.py", line 12, in update
            _, path, rest = line.split('"', 2)
            file_name = path.split("/")[-1]
            line_number = rest.split(",")[1]
            place = file_name + line_number
    return place
