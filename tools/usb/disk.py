"""The board's files, through mpremote's own calls."""

import contextlib
import hashlib
from collections.abc import Iterator

from ..base.errors import ToolError
from .connection import WORK_S, Connection
from .failures import LOST, board_traceback

SCRATCH = ".teensy-snake.new"
CHUNK = 512  # bytes at once: with the game imported, a Pico may have no larger piece of heap
FOLDER = "folder"


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def tell_of_a_backup(path: str, why: str, backup: str) -> None:
    print(f"The board's {path} {why}. It is kept as {backup}.")


class Disk:
    """Its paths start from `home`."""

    def __init__(self, board: Connection, home: str) -> None:
        self.board = board
        self.home = home
        self._files = board.transport
        board.call("files.os.chdir", home)

    def start_afresh(self, boot_s: float = 1) -> None:
        """A soft reset, which forgets the working folder too."""
        self.board.start_afresh(boot_s)
        self.board.call("files.os.chdir", self.home)

    def survey(self, *paths: str) -> dict[str, str | None]:
        """What is at each path: a file's hash, FOLDER, or None."""
        return dict(self.board.call("files.survey", *paths, seconds=WORK_S))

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
        """One of our own scratch files, or a folder of them."""
        self.board.call("files.discard", path, seconds=WORK_S)

    def put(self, path: str, data: bytes) -> None:
        """Unchecked and not in one step, so only for scratch files."""
        self._files.fs_writefile(path, data, chunk_size=CHUNK)

    def check(self, files: dict[str, bytes]) -> None:
        if self.survey(*files) != {path: digest(data) for path, data in files.items()}:
            raise ToolError("A copy on the board came out wrong. Change the cable and flash again.")

    @contextlib.contextmanager
    def discarding_on_error(self, path: str) -> Iterator[None]:
        """If the board refuses something, as a full disk does, give the space back."""
        try:
            yield
        except LOST as error:
            if board_traceback(error):
                with contextlib.suppress(*LOST):
                    self.discard(path)
            raise

    def write(self, path: str, data: bytes) -> None:
        """The file changes in one step, and only once its copy has been checked."""
        with self.discarding_on_error(SCRATCH):
            self.put(SCRATCH, data)
        self.check({SCRATCH: data})
        self.move(SCRATCH, path)

    def backup_name(self, path: str) -> str:
        return str(self.board.call("files.backup_name", path))

    def set_aside(self, path: str, why: str = "is in the way") -> None:
        tell_of_a_backup(path, why, self.board.call("files.set_aside", path, path))
