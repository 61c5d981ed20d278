"""Converts stored files to UTF-8. Version 1.0 also read UTF-16 and Latin-1."""

import json

from ...usb.disk import Disk


def convert_to_utf8(disk: Disk) -> None:
    for path in ("settings.json", "best.txt"):
        data = disk.read(path) or b""
        encoding = _encoding_of(data)
        if not encoding.startswith("utf-8"):
            backup = disk.backup_name(path)
            disk.write(
                backup, data
            )  # a copy, so that a power loss never leaves the board without it
            disk.write(path, data.decode(encoding, errors="replace").encode())
            print(f"{path} was {encoding.upper()}, and is now UTF-8. The original is {backup}.")


def _encoding_of(data: bytes) -> str:
    encoding = json.detect_encoding(data)
    try:
        data.decode(encoding)
    except UnicodeDecodeError:
        return "windows-1252" if encoding.startswith("utf-8") else encoding
    return encoding
