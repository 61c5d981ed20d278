"""Backs up the game's data files while a tool runs the game, and restores them afterwards."""

import os

from .files import (
    copy,
    discard,
    exists,
    is_a_folder,
    paths_in,
    read_json,
    set_aside,
    size_of,
    what_is_at,
    write_json,
)

COPIES = ".teensy-snake.saved"
LIST = COPIES + "/list"  # of every path. Written last, so the copies count only once it is there.
_RECORD = ".teensy-snake"
_GAME_FOLDERS = ("drivers", "firmware", "lib")
_SMALL = 16 * 1024  # bytes
_OUR_GAMES = ("best.txt", "settings.json")


def _all_paths() -> "list[str]":
    """Lists what is beside main.py and in the game's folders. Other folders are not read."""
    paths = [name for name in os.listdir() if not name.startswith(".teensy-snake")]
    for folder in _GAME_FOLDERS:
        if is_a_folder(folder):
            paths += paths_in(folder)
    return paths


def _to_copy(paths: "list[str]") -> "list[str]":
    """The files that a game can be expected to write: its own data, and other small files."""
    try:
        own = set(read_json(_RECORD))
    except (OSError, ValueError, TypeError):  # it was not installed by flash
        own = set()
    data = [path for path in paths if path.split(".")[-1] not in ("py", "mpy")]
    data = [path for path in data if ".bak" not in path and not is_a_folder(path)]
    return [path for path in data if path in own or size_of(path) <= _SMALL]


def sizes() -> "list[int]":
    """The sizes of the files that take() would copy."""
    return [size_of(path) for path in _to_copy(_all_paths())]


def take() -> None:
    drop()
    os.mkdir(COPIES)
    paths = _all_paths()
    for path in _to_copy(paths):
        copy(path, f"{COPIES}/{paths.index(path)}")
    write_json(LIST, paths)


def restore(was_interrupted: bool = False) -> "list[tuple[str, str]]":
    """Restores the backup. After an interruption, newer files are kept as .bak and returned."""
    if not exists(LIST):
        return []
    paths = read_json(LIST)
    set_asides = []
    for path in _all_paths():
        if path in paths:
            continue
        if not was_interrupted:
            discard(path)
        elif path in _OUR_GAMES:
            set_asides.append((path, set_aside(path, path)))
    for number, path in enumerate(paths):
        saved = f"{COPIES}/{number}"
        if exists(saved) and what_is_at(saved) != what_is_at(path):
            if was_interrupted and exists(path):
                set_asides.append((path, set_aside(path, path)))
            _make_room_for(path)
            copy(saved, path)
    return set_asides


def _make_room_for(path: str) -> None:
    """Prepares a path for a restored file. The game may have removed or replaced its folder."""
    if is_a_folder(path):
        discard(path)
    parts = path.split("/")
    for count in range(1, len(parts)):
        folder = "/".join(parts[:count])
        if not is_a_folder(folder):
            discard(folder)
            os.mkdir(folder)


def drop() -> None:
    discard(LIST)
    discard(COPIES)
