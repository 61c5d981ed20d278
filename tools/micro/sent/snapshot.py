"""Keeps a copy of the stored files while a game is tried, so that they can be put back."""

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
_OUR_GAMES = ("best.txt", "settings.json")


def _all_paths() -> "list[str]":
    return [path for path in paths_in("") if not path.startswith(".teensy-snake")]


def _is_stored(path: str) -> bool:
    is_code = path.split(".")[-1] in ("py", "mpy")
    return not (is_code or ".bak" in path or is_a_folder(path))


def sizes() -> "list[int]":
    """Of the files that take() would copy."""
    return [size_of(path) for path in _all_paths() if _is_stored(path)]


def take() -> None:
    drop()
    os.mkdir(COPIES)
    paths = _all_paths()
    for number, path in enumerate(paths):
        if _is_stored(path):
            copy(path, f"{COPIES}/{number}")
    write_json(LIST, paths)


def put_back(after_a_cut: bool = False) -> "list[tuple[str, str]]":
    """After a cut, the student may have used the board. So this returns what it has set aside."""
    if not exists(LIST):
        return []
    paths = read_json(LIST)
    set_asides = []
    for path in _all_paths():
        if path in paths:
            continue
        if not after_a_cut:
            discard(path)
        elif path in _OUR_GAMES:
            set_asides.append((path, set_aside(path, path)))
    for number, path in enumerate(paths):
        saved = f"{COPIES}/{number}"
        if exists(saved) and what_is_at(saved) != what_is_at(path):
            if after_a_cut and exists(path):
                set_asides.append((path, set_aside(path, path)))
            _make_room_for(path)
            copy(saved, path)
    return set_asides


def _make_room_for(path: str) -> None:
    """The game may have removed its folder, or put one in its place."""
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
