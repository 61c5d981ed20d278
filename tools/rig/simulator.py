"""A simulated board, on MicroPython's unix port."""

import functools
import os
import select
import subprocess
import tempfile
from pathlib import Path

from ..environment.interpreters import unix_port
from ..loops import all_watched
from ..project import TOOLS, board_files, write_files
from .artwork import SHOW_THE_ARTWORK, Artwork
from .board import Board, FirmwareStopped


def artwork_of(files: dict[str, bytes]) -> Artwork:
    return _artwork_of(frozenset(item for item in files.items() if item[0].endswith(".py")))


@functools.lru_cache(maxsize=32)
def _artwork_of(code: frozenset[tuple[str, bytes]]) -> Artwork:
    script = {"boot.py": SHOW_THE_ARTWORK.encode() + b"raise KeyboardInterrupt"}
    with Simulator(files=all_watched(dict(code)) | script) as board:
        try:
            board.run(600_000)
        except FirmwareStopped:
            if board.stopped_by != "KeyboardInterrupt":
                raise
    return Artwork.shown_in(board.serial)


def micropython_command(code: str, options: object, heap: str = "2M") -> list[str]:
    """A command that runs `code` on the unix port, where it has `options` and can import `sim`."""
    # Not as an argument: the port dies on one of more than 255 characters.
    code = f"import sys; sys.path.insert(0, {str(TOOLS)!r}); options = {options!r}\n{code}"
    return [str(unix_port()), "-X", f"heapsize={heap}", "-c", code]


class Simulator(Board):
    def __init__(
        self,
        model: str = "teensy40",
        *,
        files: dict[str, bytes] | None = None,
        seed: int | None = 1,
        first_tick: int = 0,
        heap: str = "2M",
        patience: float = 60,
        **pretend: object,
    ) -> None:
        """`files` is the whole disk. `patience` is the real seconds that one order may take.

        `pretend` changes the model's attributes, such as its platform or its wiring.
        """
        files = board_files() if files is None else files
        super().__init__(functools.cache(lambda: artwork_of(files)))
        self._folder = tempfile.TemporaryDirectory(prefix="teensy-snake-")
        self.disk = Path(self._folder.name)
        write_files(self.disk, files)
        options = {
            "model": model,
            "disk": str(self.disk),
            "seed": seed,
            "first_tick": first_tick,
            "pretend": pretend,
        }
        code = "from sim.serve import serve; serve(options)"
        self._process = subprocess.Popen(
            micropython_command(code, options, heap=heap),
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            bufsize=0,
        )
        self._patience = patience

    def __exit__(self, *_: object) -> None:
        self._process.kill()
        self._process.communicate()
        self._folder.cleanup()

    def _send(self, line: bytes) -> None:
        assert self._process.stdin
        self._process.stdin.write(line)

    def _receive(self) -> bytes:
        assert self._process.stdout
        ready, _, _ = select.select([self._process.stdout], [], [], self._patience)
        chunk = os.read(self._process.stdout.fileno(), 1 << 16) if ready else b""
        if not chunk:
            self.stopped_by = "a dead interpreter" if ready else "a lock-up"
        return chunk
