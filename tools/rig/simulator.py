"""A simulated board, on MicroPython's unix port, or without one on its WebAssembly build."""

import functools
import math
import os
import subprocess
import tempfile
import threading
import time
from pathlib import Path

from ..environment.interpreters import HAS_UNIX_PORT, node, unix_port, webassembly_port
from ..project import TOOLS, board_files, write_files
from .artwork import SHOW_THE_ARTWORK, Artwork
from .board import Board, FirmwareStopped


def artwork_of(files: dict[str, bytes]) -> Artwork:
    return _artwork_of(frozenset(item for item in files.items() if item[0].endswith(".py")))


@functools.lru_cache(maxsize=32)
def _artwork_of(code: frozenset[tuple[str, bytes]]) -> Artwork:
    script = {"boot.py": SHOW_THE_ARTWORK.encode() + b"raise KeyboardInterrupt"}
    with Simulator(files=dict(code) | script) as board:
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


def _serving_command(options: dict[str, object], heap: str) -> list[str]:
    code = "from sim.serve import serve; serve(options)"
    if HAS_UNIX_PORT:
        return micropython_command(code, options, heap=heap)
    code = f"options = {options | {'disk': '/disk'}!a}; {code}"
    copies = [str(TOOLS / "sim"), "/lib/sim", str(options["disk"]), "/disk"]
    return [node(), str(TOOLS / "sim" / "on_node.mjs"), str(webassembly_port()), code, *copies]


class Simulator(Board):
    def __init__(
        self,
        model: str = "teensy40",
        *,
        files: dict[str, bytes] | None = None,
        seed: int | None = 1,
        first_tick: int = 0,
        long_passes: bool = False,
        heap: str = "2M",
        patience: float = 60,
        **pretend: object,
    ) -> None:
        """`files` is the whole disk. `patience` is the real seconds that it may stay silent.

        `pretend` changes the model's attributes, such as its platform or its wiring.
        """
        files = board_files() if files is None else files
        super().__init__(functools.cache(lambda: artwork_of(files)))
        self._folder = tempfile.TemporaryDirectory(prefix="teensy-snake-")
        self.disk = Path(self._folder.name)
        write_files(self.disk, files)
        options: dict[str, object] = {
            "model": model,
            "disk": str(self.disk),
            "seed": seed,
            "first_tick": first_tick,
            "long_passes": long_passes,
            "pretend": pretend,
        }
        self._process = subprocess.Popen(
            _serving_command(options, heap),
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            bufsize=0,
        )
        self._waiting_since = math.inf
        self._off = threading.Event()
        threading.Thread(target=self._end_a_lock_up, args=[patience], daemon=True).start()

    def _end_a_lock_up(self, patience: float) -> None:
        """In a thread, because on Windows a read from a pipe cannot time out."""
        while not self._off.wait(0.5):
            if time.monotonic() - self._waiting_since > patience:
                self.stopped_by = "a lock-up"
                self._process.kill()

    def __exit__(self, *_: object) -> None:
        self._off.set()
        self._process.kill()
        self._process.communicate()
        self._folder.cleanup()

    def _send(self, line: bytes) -> None:
        assert self._process.stdin
        self._process.stdin.write(line)

    def _receive(self) -> bytes:
        assert self._process.stdout
        self._waiting_since = time.monotonic()
        chunk = os.read(self._process.stdout.fileno(), 1 << 16)
        self._waiting_since = math.inf
        if not chunk:
            self.stopped_by = self.stopped_by or "a dead interpreter"
        return chunk
