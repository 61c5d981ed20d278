"""Small text files, read whatever editor saved them, and written safely.

Trouble is a ValueError whose message follows the file's name: "is over 4 KB".
"""

import os

MAX_BYTES = 4096
_DISK_FULL = (28, 36)  # ENOSPC, and what littlefs says when it has no room to name a new file


def read(path: str) -> "str | None":
    """The text, or None if there is no such file."""
    try:
        if path not in os.listdir():
            return None
        with open(path, "rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise ValueError(f"cannot be read (error {error.errno})")
    if len(data) > MAX_BYTES:
        raise ValueError("is over 4 KB")
    return _decode(data).replace("\ufeff", "")  # the byte-order mark


def _decode(data: bytes) -> str:
    if data[:2] in (b"\xff\xfe", b"\xfe\xff"):  # UTF-16, as Windows PowerShell writes it
        low = 0 if data[0] == 0xFF else 1
        pairs = range(0, len(data) - 1, 2)
        return "".join(chr(data[i + low] | data[i + 1 - low] << 8) for i in pairs)
    try:
        return data.decode()
    except UnicodeError:  # Latin-1, as old editors write it
        return "".join(chr(byte) for byte in data)


def write(path: str, text: str) -> None:
    """Write beside the file, then rename: a power cut leaves the old text or the new."""
    data = text.encode()
    if len(data) > MAX_BYTES:
        raise ValueError("would be over 4 KB")
    try:
        with open(path + ".new", "wb") as file:
            file.write(data)
        if os.stat(path + ".new")[6] != len(data):  # a full SD card writes less, silently
            raise OSError(_DISK_FULL[0])
        os.rename(path + ".new", path)
    except OSError as error:
        cause = "the disk is full" if error.errno in _DISK_FULL else f"error {error.errno}"
        raise ValueError(f"cannot be written ({cause})")
