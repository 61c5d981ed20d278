"""Small text files in UTF-8, written safely.

Trouble is a ValueError whose message follows the file's name: "is over 4 KB".
"""

import os

MAX_BYTES = 4096
NOT_UTF8 = "is not UTF-8. Save it as UTF-8, or run make flash"
_BYTE_ORDER_MARK = "\ufeff"  # Notepad may start a file with this invisible character
_SIZE = 6  # os.stat() gives a tuple, with the file's size at this index
_NO_SPACE = 28  # error numbers
_NO_SPACE_FOR_A_NAME = 36


def read(path: str) -> "str | None":
    """The text, or None if there is no such file."""
    try:
        if path not in os.listdir():
            return None
        return _text_of(path)
    except UnicodeError:
        raise ValueError(NOT_UTF8)
    except MemoryError:
        raise ValueError("does not fit in the memory")
    except OSError as error:
        raise ValueError(f"cannot be read (error {error.errno})")


def _text_of(path: str) -> str:
    with open(path, "rb") as file:
        size = os.stat(path)[_SIZE]
        if size > MAX_BYTES:
            raise ValueError("is over 4 KB")
        data = file.read()
    text = str(data, "utf-8")
    return text.replace(_BYTE_ORDER_MARK, "")


def write(path: str, text: str) -> None:
    """A power cut leaves the old text or the new: littlefs changes a file only as it is closed."""
    data = text.encode()
    if len(data) > MAX_BYTES:
        raise ValueError("would be over 4 KB")
    try:
        with open(path, "wb") as file:
            file.write(data)
    except OSError as error:
        if error.errno in (_NO_SPACE, _NO_SPACE_FOR_A_NAME):
            raise ValueError("cannot be written (the disk is full)")
        raise ValueError(f"cannot be written (error {error.errno})")
