"""A simulated board, on MicroPython's unix port."""

import os
import select
import subprocess
import tempfile
from pathlib import Path

from ..environment.interpreters import unix_port
from ..project import TOOLS, board_files, write_files
from .board import Board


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
        full_disk: bool = False,
        patience: float = 60,
        **pretend: object,
    ) -> None:
        """`files` is the whole disk. `patience` is the real seconds that one order may take.

        `pretend` changes the model's attributes, such as its platform or its wiring.
        """
        super().__init__()
        self._folder = tempfile.TemporaryDirectory(prefix="teensy-snake-")
        self.disk = Path(self._folder.name)
        write_files(self.disk, board_files() if files is None else files)
        options = {
            "model": model,
            "disk": str(self.disk),
            "seed": seed,
            "first_tick": first_tick,
            "pretend": pretend,
            "full_disk": full_disk,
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
