"""Runs the simulated board on MicroPython's unix port, or else on its WebAssembly build."""

import contextlib
import hashlib
import os
import tempfile
import threading
from pathlib import Path
from subprocess import PIPE, STDOUT, Popen
from typing import Any

import psutil

from ..common.project import FIRMWARE, TOOLS, write_files
from ..common.sources import checked_adapter
from ..environment.interpreters import HAS_UNIX_PORT, node, unix_port, webassembly_port
from .board import Board, FirmwareStopped
from .state import unpacked

POLL_S = 0.5
DEAD = "a dead interpreter"
ENDLESS_CALL = "a lock-up: one built-in call does not end"


def micropython_command(code: str, heap: str) -> list[str]:
    """A command that runs `code` on the unix port, where it can import `micro`."""
    # Not as an argument: the port dies on one of more than 255 characters.
    # Its path loses the working folder, where a student may have a random.py.
    code = f"import sys; sys.path[:] = [{str(TOOLS)!r}, '.frozen']\n{code}"
    return [str(unix_port()), "-X", f"heapsize={heap}", "-c", code]


class Simulator(Board):
    # For a lock-up outside any loop. It is processor time, so a busy laptop makes no difference.
    timeout_s = 5.0

    def __init__(
        self, files: dict[str, bytes], seed: int = 1, model: str = "teensy40", adapter: str = ""
    ) -> None:
        """`files` is the whole disk. With no `adapter`, the checkout's is used."""
        super().__init__(seed, adapter or checked_adapter(FIRMWARE).decode())
        self.model = model
        self._files = files
        self._folder = tempfile.TemporaryDirectory(prefix="teensy-snake-")
        self.disk = Path(self._folder.name)
        write_files(self.disk, files)
        self._process = Popen(self._command(), 0, stdin=PIPE, stdout=PIPE, stderr=STDOUT)
        self._usage = psutil.Process(self._process.pid)
        self._ended_by = DEAD
        self._off = threading.Event()
        threading.Thread(target=self._end_a_lock_up, daemon=True).start()

    def twin(self) -> "Simulator":
        """Returns a new board with the same files and seed, not yet powered up."""
        return Simulator(self._files, self.seed, self.model, self.adapter)

    def changed_data(self) -> dict[str, bytes]:
        """The data files that the game has written."""
        hashes = {path: hashlib.sha256(data).hexdigest() for path, data in self._files.items()}
        changed = self.ask("read_changed_data", hashes)
        return {path: unpacked(data) for path, data in changed.items()}

    def ask(self, method: str, *arguments: object) -> Any:
        """Calls a method of InspectableBoard, in micro/simulator/server.py, for its answer."""
        self.schedule(method, *arguments)
        self.run(0)
        return self.reported["answer"]

    def _command(self) -> list[str]:
        disk = str(self.disk) if HAS_UNIX_PORT else "/disk"
        code = "from micro.simulator import server\n"
        code += f"server.serve_for_the_marker({self.model!a}, {disk!a}, {self.seed})"
        if HAS_UNIX_PORT:
            return micropython_command(code, heap="32M")  # memory_use.py measures the game instead
        copies = [str(TOOLS / "micro"), "/lib/micro", str(self.disk), disk]
        return [
            node(),
            str(TOOLS / "autoplay" / "on_node.mjs"),
            str(webassembly_port()),
            code,
            *copies,
        ]

    def _processor_ms(self) -> int:
        times = self._usage.cpu_times()
        return round(1000 * (times.user + times.system))

    def _end_a_lock_up(self) -> None:
        """Kills a simulator that is busy and silent. A read cannot time out on Windows."""
        records = self._records
        heard_at_ms = 0
        with contextlib.suppress(psutil.NoSuchProcess):
            while not self._off.wait(POLL_S):
                if self._records != records or not records:
                    records = self._records
                    heard_at_ms = self._processor_ms()
                elif self._processor_ms() - heard_at_ms > 1000 * self.timeout_s:
                    self._ended_by = ENDLESS_CALL
                    self._process.kill()

    def __exit__(self, *_: object) -> None:
        self._off.set()
        self._process.kill()
        self._process.communicate()
        self._folder.cleanup()

    def _send(self, line: bytes) -> None:
        assert self._process.stdin
        with contextlib.suppress(OSError):  # it has died, which the next read will find
            self._process.stdin.write(line)

    def _receive(self) -> bytes:
        assert self._process.stdout
        chunk = os.read(self._process.stdout.fileno(), 1 << 16)
        if not chunk:
            last_words = (self.serial + self._output.decode(errors="replace"))[-1000:]
            raise FirmwareStopped(self._ended_by, last_words)
        return chunk
