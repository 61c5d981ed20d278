"""Reads MicroPython's tracebacks."""

import re

# A file's path may start with the board's disk. asyncio's files are MicroPython's own.
_CALL = re.compile(r'File "(?!asyncio/)(?:/flash/|/)?([^<"]+)", (line \d+)')
_TRACEBACK = re.compile(r"Traceback \(most recent call last\):.*\n(?: .*\n)+.*")


def locations_in(traceback: str) -> list[str]:
    """The game's lines in a traceback, such as "main.py, line 3", with the last call first."""
    return [f"{path}, {line}" for path, line in reversed(_CALL.findall(traceback))]


def printed_traceback(output: str) -> str:
    """The last traceback of the game's code in some output, as asyncio prints for a failed task."""
    return next(filter(locations_in, reversed(_TRACEBACK.findall(output))), "")


def error_in(traceback: str) -> str:
    """The traceback's last line, such as "KeyError: 3"."""
    return traceback.strip().splitlines()[-1]
