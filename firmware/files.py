"""Small text files, read whatever editor saved them, and written safely.

Trouble is a ValueError whose message follows the file's name: "is over 4 KB".
"""

import io
import os

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

MAX_BYTES = 4096
_SIZE = 6  # where os.stat() has it
_DISK_FULL = (28, 36)  # ENOSPC, and what littlefs says when it has no room to name a new file


def read(path: str) -> "str | None":
    """The text, or None if there is no such file."""
    try:
        if path not in os.listdir():
            return None
        with open(path, "rb") as file:
            if os.stat(path)[_SIZE] > MAX_BYTES:
                raise ValueError("is over 4 KB")
            data = file.read()
    except OSError as error:
        raise ValueError(f"cannot be read (error {error.errno})")
    return _decode(data).replace("\ufeff", "")  # the byte-order mark


def _decode(data: bytes) -> str:
    if data[:2] in (b"\xff\xfe", b"\xfe\xff"):  # UTF-16, as Windows PowerShell writes it
        low = 0 if data[0] == 0xFF else 1
        return _text(data[i + low] | data[i + 1 - low] << 8 for i in range(0, len(data) - 1, 2))
    try:
        return data.decode()
    except UnicodeError:  # Latin-1, as old editors write it
        return _text(data)


def _text(codes: "Iterable[int]") -> str:
    text = io.StringIO()  # join() would first make a list many times the size
    for code in codes:
        text.write(chr(code))
    return str(text.getvalue())


def write(path: str, text: str) -> None:
    """Write beside the file, then rename: a power cut leaves the old text or the new."""
    data = text.encode()
    if len(data) > MAX_BYTES:
        raise ValueError("would be over 4 KB")
    try:
        with open(path + ".new", "wb") as file:
            file.write(data)
        os.rename(path + ".new", path)
    except OSError as error:
        cause = "the disk is full" if error.errno in _DISK_FULL else f"error {error.errno}"
        raise ValueError(f"cannot be written ({cause})")
