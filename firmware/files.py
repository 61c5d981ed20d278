"""Small text files, read whatever editor saved them, and written safely."""

import errno
import os

MAX_BYTES = 4096


def read(path: str) -> "str | None":
    """The text, or None if there is no such file. Any other trouble is a ValueError."""
    try:
        with open(path, "rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        if error.errno == errno.ENOENT:
            return None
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
    with open(path + ".new", "w") as file:
        file.write(text)
    os.rename(path + ".new", path)
