"""Decides which files are the game, for the page, watch, the marker, flash and the wheel.

The game is boot.py, main.py, every file in its three folders, and each module beside main.py that
it imports. Nothing else is read, so nothing private can land in a page that is shared.
"""

import codecs
import os
from collections.abc import Iterator
from fnmatch import fnmatchcase
from pathlib import Path, PurePosixPath

from .errors import ToolError
from .imports import BUILT_IN, imports_in

ENTRY_FILES = ("boot.py", "main.py")
FOLDERS = ("drivers", "firmware", "lib")
MOST_MB = 2  # flash asks the board itself whether there is room
MOST_KB_OF_CODE = 512  # in one file. A board must hold all of a file in memory to compile it.
# Hidden files, caches, and what editors and file managers leave behind.
IGNORED_NAMES = (
    ".*", "__pycache__", "*.pyc", "*~", "~*", "#*#", "*.bak", "*.bak[0-9]*", "*.orig", "*.rej",
    "*.swp", "*.tmp", "thumbs.db", "desktop.ini",
)  # fmt: skip


def game_files(root: Path) -> dict[str, bytes]:
    """Returns the contents of each file that goes on the board, by path."""
    paths = [path for path in paths_in_the_folders(root) if not is_misnamed(path)]
    paths += ENTRY_FILES
    _refuse_too_much(root, paths)
    files = {path: _read(root, path) for path in paths}
    while helpers := _helpers_wanted(root, files):
        _refuse_too_much(root, [*files, *helpers])
        files |= {path: _read(root, path) for path in helpers}
    return files


def paths_in_the_folders(root: Path) -> Iterator[str]:
    for top in FOLDERS:
        for folder, folders, names in os.walk(root / top, followlinks=True):
            folders[:] = sorted(name for name in folders if not is_ignored(name))
            for name in sorted(names):
                path = Path(folder, name)
                if not is_ignored(name) and path.is_file():
                    yield path.relative_to(root).as_posix()


def is_ignored(name: str) -> bool:
    return any(fnmatchcase(name.lower(), pattern) for pattern in IGNORED_NAMES)


def is_code(path: str) -> bool:
    return path.endswith(".py")


def is_misnamed(path: str) -> bool:
    """Whether a path is code that no import could name, such as "game - Copy.py"."""
    parts = path.removesuffix(".py").split("/")
    return is_code(path) and not all(part.isidentifier() for part in parts)


def imported_names(files: dict[str, bytes]) -> set[str]:
    """Returns the top-level modules that the game imports, directly or through a library."""
    names: set[str] = set()
    unread = {path for path in files if is_code(path)}
    while in_use := {path for path in unread if _is_in_use(path, names)}:
        unread -= in_use
        names |= {found.top for path in in_use for found in imports_in(files[path])}
    return names


def _is_in_use(path: str, imported: set[str]) -> bool:
    top, *rest = PurePosixPath(path).with_suffix("").parts
    return top != "lib" or rest[0] in imported


def _helpers_wanted(root: Path, files: dict[str, bytes]) -> list[str]:
    wanted = {
        f"{name}.{ending}" for name in imported_names(files) - BUILT_IN for ending in ("py", "mpy")
    }
    there = {path.name for path in root.iterdir() if path.is_file()}
    return sorted((wanted & there) - files.keys())


def _read(root: Path, path: str) -> bytes:
    """Reads a file. Code loses Notepad's byte-order mark, which MicroPython cannot read."""
    data = (root / path).read_bytes()
    return data.removeprefix(codecs.BOM_UTF8) if is_code(path) else data


def _refuse_too_much(root: Path, paths: list[str]) -> None:
    sizes = {path: (root / path).stat().st_size for path in paths}
    if sum(sizes.values()) > MOST_MB * 2**20:
        largest = max(sizes, key=lambda path: sizes[path])
        raise ToolError(
            f"The game is over the limit of {MOST_MB} MB, for its code and data together. "
            f"Its largest file is {largest}: make it smaller, or move it out."
        )
    for path in filter(is_code, paths):
        if sizes[path] > MOST_KB_OF_CODE * 1024:
            raise ToolError(
                f"{path} is {sizes[path] // 1024} KB, and the limit for one .py file is "
                f"{MOST_KB_OF_CODE} KB: no board has the memory to compile much more. If it holds "
                "data, put that in a data file, and read it with open()."
            )
