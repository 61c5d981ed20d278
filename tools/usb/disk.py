"""Reads and writes the board's files, through mpremote."""

import contextlib
import hashlib
from collections.abc import Iterator

from ..common.errors import ToolError
from .connection import Connection
from .failures import LOST, board_traceback

SCRATCH = ".teensy-snake.new"
CHUNK = 512  # bytes at once: with the game imported, a Pico may have no larger piece of heap
FOLDER = "folder"


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def report_a_backup(path: str, why: str, backup: str) -> None:
    print(f"The board's {path} {why}. It is kept as {backup}.")


class Disk:
    """The board's file system. Paths are relative to `home`."""

    def __init__(self, board: Connection, home: str) -> None:
        self.board = board
        self.home = home
        self._files = board.transport
        board.call("files.os.chdir", home)

    def soft_reset(self, boot_s: float = 1) -> None:
        """Resets the interpreter, and returns to `home`, which a reset forgets."""
        self.board.soft_reset(boot_s)
        self.board.call("files.os.chdir", self.home)

    def survey(self, *paths: str) -> dict[str, str | None]:
        """Returns what is at each path: a file's hash, FOLDER, or None."""
        return dict(self.board.call("files.survey", *paths))

    def exists(self, path: str) -> bool:
        return self.survey(path)[path] is not None

    def read(self, path: str) -> bytes | None:
        if self.survey(path)[path] in (None, FOLDER):
            return None
        return bytes(self._files.fs_readfile(path, chunk_size=CHUNK))

    def names_in(self, folder: str) -> list[str]:
        return [entry.name for entry in self._files.fs_listdir(folder)]

    def move(self, source: str, path: str) -> None:
        self.board.call("files.os.rename", source, path)

    def make_folder(self, path: str) -> None:
        found = self.survey(path)[path]
        if found not in (None, FOLDER):
            self.set_aside(path)
        if found != FOLDER:
            self._files.fs_mkdir(path)

    def discard(self, path: str) -> None:
        """Deletes one of our own scratch files or folders."""
        self.board.call("files.discard", path)

    def put(self, path: str, data: bytes) -> None:
        """Writes a scratch file. The write is neither verified nor atomic."""
        self._files.fs_writefile(path, data, chunk_size=CHUNK)

    def check(self, files: dict[str, bytes]) -> None:
        if self.survey(*files) != {path: digest(data) for path, data in files.items()}:
            raise ToolError("A copy on the board came out wrong. Change the cable and flash again.")

    @contextlib.contextmanager
    def discarding_on_error(self, path: str) -> Iterator[None]:
        """Deletes `path` if the board raises an error in the block, as it does on a full disk."""
        try:
            yield
        except LOST as error:
            if board_traceback(error):
                with contextlib.suppress(*LOST):
                    self.discard(path)
            raise

    def write(self, path: str, data: bytes) -> None:
        """Replaces a file atomically, once its new copy has been verified."""
        with self.discarding_on_error(SCRATCH):
            self.put(SCRATCH, data)
        self.check({SCRATCH: data})
        self.move(SCRATCH, path)

    def backup_name(self, path: str) -> str:
        return str(self.board.call("files.backup_name", path))

    def set_aside(self, path: str, why: str = "is in the way") -> None:
        report_a_backup(path, why, self.board.call("files.set_aside", path, path))
