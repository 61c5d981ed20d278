"""Puts what went wrong on a board, or on the way to it, into a clear message."""

import contextlib
import math
import re
import struct
from collections import Counter

from mpremote.transport import TransportError, TransportExecError

from ..common.tracebacks import error_in, locations_in
from .connection import Connection

LOST = (TransportError, OSError, struct.error)
DISK_FULL = ("OSError: 28", "OSError: 36", "ENOSPC", "disk is full")  # see storage/files.py
ENTRIES_SHOWN = 5
OUT_OF_MEMORY = (
    "The board ran out of memory, and replugging will not help. Look for a large table, picture "
    "or string in the game, or a list that keeps growing, and make it smaller. A long file takes "
    "less to load as two. The marker needs over 15 KB for itself, so a game that plays may "
    "still be too large for it: make marks, with no ON=board, needs no board."
)


def board_traceback(error: Exception) -> str:
    """Returns the board's traceback behind an error, or "". mpremote may wrap it in an OSError."""
    for cause in (error, error.__context__):
        if isinstance(cause, TransportExecError):
            return str(cause.error_output)
    return ""


def how_to_make_room(board: Connection, again: str) -> str:
    sizes: dict[str, int] = {}
    with contextlib.suppress(*LOST):
        sizes = board.call("files.total_sizes")
    largest = Counter(sizes).most_common(ENTRIES_SHOWN)
    listing = "".join(f"  {math.ceil(size / 1024):6} KB  {name}\n" for name, size in largest)
    return (
        f"Its largest files and folders are:\n{listing}"
        f"Delete one that you no longer need, then {again}:\n  {board.mpremote} rm -r NAME"
    )


def explain(error: Exception, board: Connection, again: str) -> str:
    traceback = board_traceback(error)
    if not traceback:
        return (
            f"Lost the board on {board.port}. Check the cable, replug it and {again}. Your "
            "settings and best score are safe."
        )
    what = error_in(traceback)
    places = locations_in(traceback)
    if any(sign in what for sign in DISK_FULL):
        return f"The board's disk is full. {how_to_make_room(board, again)}"
    if what.startswith("Unreadable"):
        return what.removeprefix("Unreadable: ")
    if what.startswith("MemoryError"):
        return ": ".join([*places[:1], f"{what}\n{OUT_OF_MEMORY}"])
    missing = re.search(r"no module named '((firmware|drivers)[\w.]*)'", what)
    if missing and not places:
        path = missing[1].replace(".", "/")
        return f"This needs {path}.py, which is not on the board. Put it back, and run make flash."
    if re.search("can't import|'module' object", what) and not places:
        return "This version of the game is not on the board. Run make flash first."
    if what.startswith("OSError") and "ENOENT" in what:
        what += ", which means that there is no such file"
    if places:
        callers = "".join(f"\n  called from {place}" for place in places[1:3])
        return f"The game does not start.\n{places[0]}: {what}{callers}\nFix that and flash again."
    return f"The board reported: {what}\nReplug it and {again}."
