"""Tells the user what to do if Python is too old. This file must run on any Python 3."""

import shutil
import sys


def refuse_an_old_python() -> None:
    if sys.version_info[:2] >= (3, 11):
        return
    newer = next(
        (name for name in map("python3.{}".format, range(20, 10, -1)) if shutil.which(name)), None
    )
    python = newer or ("py -3" if sys.platform == "win32" else "python3.13")  # from python.org
    command = sys.argv[1] if sys.argv[1:] else "play"
    install = "" if newer else "Install a new one from https://www.python.org/downloads/ first. "
    such_as = "" if newer else ", such as"
    with_make = "" if sys.platform == "win32" else f"\n  make {command} PYTHON={python}"
    sys.exit(
        f"Teensy Snake needs Python 3.11 or newer, and this is {sys.version.split()[0]}. {install}"
        f"Name the newer one{such_as}:\n  {python} -m tools {command}{with_make}"
    )
