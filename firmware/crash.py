"""Sums up an exception in a few lines, for a screen."""

import io
import sys

from firmware.letters import plain


def describe(error: Exception) -> "list[str]":
    """Its type, its place and its message."""
    traceback = io.StringIO()
    sys.print_exception(error, traceback)
    place = ""
    for line in traceback.getvalue().split("\n"):
        if line.startswith('  File "'):  # like:   File "firmware/game.py", line 12, in update
            _, path, rest = line.split('"', 2)
            place = path.split("/")[-1] + rest.split(",")[1]
    return [type(error).__name__, place, plain(str(error)[:100])]
