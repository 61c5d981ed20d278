"""The board's files, changed for a test. They hold the assignment's numbers."""

import json
import re
import textwrap

from assignment import with_the_assignments_numbers
from checkout import board_files
from on_micropython import ON_BOARD

OLED_DRIVER = (ON_BOARD / "ssd1306.py").read_bytes()
DISKS = (ON_BOARD / "disks.py").read_bytes()


def game_files(**rules):
    return with_the_assignments_numbers(board_files(), **rules)


def with_settings(**settings):
    return {**game_files(), "settings.json": json.dumps(settings).encode()}


def with_a_full_disk():
    fill = b"import disks, os; disks.fill(os.getcwd())"
    return game_files() | {"disks.py": DISKS, "boot.py": fill}


def with_line(path, line, files=None):
    """The board's files, with `line` in place of the one that is the same up to its first quote."""
    files = files or game_files()
    start = re.escape(line.split('"')[0].removesuffix("f"))
    text, count = re.subn(f"(?m)^{start}.*", lambda _: line, files[path].decode(), count=1)
    assert count, f"{path} has no line like: {line}"
    return files | {path: text.encode()}


def with_code(path, code):
    """The board's files, with code added to the end of one. It can replace any public name."""
    files = game_files()
    return files | {path: files[path] + b"\n" + textwrap.dedent(code).encode() + b"\n"}


def line_of(files, path, text):
    return files[path][: files[path].rindex(text.encode())].count(b"\n") + 1


def with_a_large_table():
    """It needs one long gap in the heap, late in the imports. A Pico's heap is about 400K here."""
    return with_code("firmware/view/picture.py", "LEVELS = bytearray(30_000)")
