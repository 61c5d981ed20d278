"""Reads MicroPython's tracebacks."""

import re

# A file may be named by way of a board's disk. asyncio's own files are MicroPython's.
_CALL = re.compile(r'File "(?!asyncio/)(?:/flash/|/)?([^<"]+)", (line \d+)')


def places_in(traceback: str) -> list[str]:
    """Like "main.py, line 3", the last call first. None if only the tools' code was running."""
    return [f"{path}, {line}" for path, line in reversed(_CALL.findall(traceback))]
