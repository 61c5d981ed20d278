"""File operations that run on the board, where mpremote would take many round trips."""

import binascii
import hashlib
import json
import os

from ..shared.type_hints import Any

FOLDER = "folder"
_IS_A_FOLDER = 0x4000  # in the first number of os.stat()
_SIZE = 6  # its place there
_CHUNK = 512  # bytes


def survey(*paths: str) -> "dict[str, str | None]":
    return {path: what_is_at(path) for path in paths}


def is_a_folder(path: str) -> bool:
    return exists(path) and bool(os.stat(path)[0] & _IS_A_FOLDER)


def keep_alive() -> None:
    """Prints a dot. Hundreds of files take minutes, and the laptop times out on a silent board."""
    print(end=".")


def exists(path: str) -> bool:
    keep_alive()
    try:
        os.stat(path)
    except OSError:
        return False
    return True


def what_is_at(path: str) -> "str | None":
    """Returns the hash of the file at a path, FOLDER for a folder, or None if nothing is there."""
    if not exists(path):
        return None
    if is_a_folder(path):
        return FOLDER
    total = hashlib.sha256()
    with open(path, "rb") as file:
        while chunk := file.read(_CHUNK):
            total.update(chunk)
    return binascii.hexlify(total.digest()).decode()


def paths_in(folder: str) -> "list[str]":
    """Lists everything beneath a folder. A subfolder comes before its contents."""
    paths = []
    for entry in os.ilistdir(folder):
        path = f"{folder}/{entry[0]}"
        paths.append(path)
        if entry[1] == _IS_A_FOLDER:
            paths += paths_in(path)
    return paths


def size_of(path: str) -> int:
    return int(os.stat(path)[_SIZE])


def total_sizes() -> "dict[str, int]":
    """The size in bytes of each file and folder beside main.py."""
    return {name: _total_size(name) for name in os.listdir()}


def _total_size(path: str) -> int:
    if is_a_folder(path):
        return sum(_total_size(f"{path}/{name}") for name in os.listdir(path))
    return size_of(path)


def room() -> "tuple[int, int]":
    """Returns the size of the disk's blocks, and how many are free."""
    about = os.statvfs(os.getcwd())
    return about[0], about[4]


def copy(source: str, path: str) -> None:
    keep_alive()
    with open(source, "rb") as old, open(path, "wb") as new:
        while chunk := old.read(_CHUNK):
            new.write(chunk)


def discard(path: str) -> None:
    """Deletes a file, or a folder with all its contents, if it exists."""
    if is_a_folder(path):
        for name in os.listdir(path):
            discard(f"{path}/{name}")
        os.rmdir(path)
    elif exists(path):
        os.remove(path)


def backup_name(path: str) -> str:
    backup = f"{path}.bak"
    count = 1
    while exists(backup):
        count += 1
        backup = f"{path}.bak{count}"
    return backup


def set_aside(source: str, path: str) -> str:
    """Renames `source` to an unused backup name beside `path`, and returns that name."""
    backup = backup_name(path)
    os.rename(source, backup)
    return backup


def write_json(path: str, value: object) -> None:
    """Writes a JSON file atomically."""
    with open(path + ".new", "w") as file:
        json.dump(value, file)
    os.rename(path + ".new", path)


def read_json(path: str) -> "Any":
    with open(path) as file:
        return json.load(file)
