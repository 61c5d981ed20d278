"""What mpremote would take many round trips to do with its files."""

import binascii
import hashlib
import os

IS_A_FOLDER = 0x4000  # in the first number of os.stat()
_CHUNK = 512  # bytes


def survey(*paths: str) -> "dict[str, str | None]":
    return {path: _what_is_at(path) for path in paths}


def _what_is_at(path: str) -> "str | None":
    try:
        if os.stat(path)[0] & IS_A_FOLDER:
            return "folder"
    except OSError:
        return None
    total = hashlib.sha256()
    with open(path, "rb") as file:
        while chunk := file.read(_CHUNK):
            total.update(chunk)
    return binascii.hexlify(total.digest()).decode()


def rearrange(moves: "list[tuple[str, str]]", *removals: str) -> None:
    for source, path in moves:
        os.rename(source, path)
    for path in removals:
        os.remove(path)
