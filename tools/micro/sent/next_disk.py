"""The disk as it will be after flashing, so that the new game can be tried before it moves in."""

import os

import vfs

from ..shared.hints import Any, Iterator
from .files import IS_A_FOLDER
from .sandbox import redirect

MOUNT = "/.next"
_IS_A_FILE = 0x8000
_NO_SUCH_FILE = 2

_real_open = open


class NextDisk:
    """Nothing can be written to it. Its methods are those that MicroPython asks of a disk."""

    def __init__(self, home: str, places: "dict[str, str]", going: "list[str]") -> None:
        """`places` says where each file of the new game is now. `going` will be gone."""
        self._home = home.rstrip("/")
        self._places = places
        self._going = going
        self._folder = ""

    def mount(self, *_: object) -> None:
        pass

    def umount(self) -> None:
        pass

    def chdir(self, path: str) -> None:
        self._folder = self._tidy(path)

    def getcwd(self) -> str:
        return "/" + self._folder

    def stat(self, path: str) -> object:
        path = self._tidy(path)
        if self._new_names_in(path):
            return (IS_A_FOLDER, 0, 0, 0, 0, 0, 0, 0, 0, 0)
        return os.stat(self._real_path(path))

    def open(self, path: str, mode: str) -> "Any":
        return _real_open(self._real_path(self._tidy(path)), "rb" if "b" in mode else "r")

    def ilistdir(self, path: str) -> "Iterator[tuple[str, int, int]]":
        path = self._tidy(path)
        new_names = self._new_names_in(path)
        try:
            old_names = os.listdir(self._real_path(path))
        except OSError:
            if not new_names:
                raise
            old_names = []
        for name in sorted(new_names.union(old_names)):
            inner = f"{path}/{name}".lstrip("/")
            if name in new_names or inner not in self._going:
                kind: Any = self.stat("/" + inner)
                yield name, IS_A_FOLDER if kind[0] & IS_A_FOLDER else _IS_A_FILE, 0

    def _new_names_in(self, folder: str) -> "set[str]":
        start = folder + "/" if folder else ""
        inside = [path[len(start) :] for path in self._places if path.startswith(start)]
        return {path.split("/")[0] for path in inside}

    def _real_path(self, path: str) -> str:
        is_going = any(path == gone or path.startswith(gone + "/") for gone in self._going)
        if is_going and path not in self._places:
            raise OSError(_NO_SUCH_FILE)
        return f"{self._home}/{self._places.get(path, path)}"

    def _tidy(self, path: str) -> str:
        """From the top of the disk, with no dots and no slash at either end."""
        if not path.startswith("/"):
            path = f"{self._folder}/{path}"
        parts: list[str] = []
        for part in path.split("/"):
            if part == "..":
                parts = parts[:-1]
            elif part not in ("", "."):
                parts.append(part)
        return "/".join(parts)


def enter(home: str, places: "dict[str, str]", going: "list[str]") -> None:
    """Until the next soft reset, the game's paths lead to the next disk."""
    vfs.mount(NextDisk(home, places, going), MOUNT)
    os.chdir(MOUNT)
    redirect(home.rstrip("/") + "/", MOUNT + "/")
