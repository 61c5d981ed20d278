"""Runs the game on the simulated board for tools/rig/simulator.py."""

import builtins
import gc
import os
import random
import sys

from ..shared.engine import packed
from ..shared.hints import Any
from ..shared.remote import PASS_US, Remote
from . import missing, power, watchdog
from .board import Board
from .teensy import Teensy

_TURNS_BETWEEN_LOOKS = 10_000  # each look at the stopwatch is a question to the laptop
_FOLDER = 0x4000  # in the first number of os.stat()


class SimulatedRemote(Remote):
    """It also tells which statements ran, and what the game asked for that is not simulated."""

    def __init__(self, board: Board, pass_us: int) -> None:
        super().__init__(board, pass_us)
        self._ran: dict[int, None] = {}  # as tracing/statements.py numbers them
        setattr(builtins, "__ran__", self._ran.setdefault)
        watchdog.time_with(self._processor_ms, _TURNS_BETWEEN_LOOKS)

    def after_sleep(self) -> None:
        watchdog.feed()
        Remote.after_sleep(self)

    def send(self, record: "dict[str, Any]") -> None:
        if missing.last_refusal:
            record["lacks"] = missing.last_refusal
        record["ran"] = list(self._ran)
        self._ran.clear()
        Remote.send(self, record)

    def _processor_ms(self) -> int:
        """Only the laptop knows. Its wall clock would count the time that others take, too."""
        self.send({"asks": "processor_ms"})
        return int(sys.stdin.readline())


def serve(board: Board, disk: str, seed: int, pass_us: int = PASS_US) -> None:
    random.seed(seed)
    power.install(board)
    power.unplug_the_keyboard()
    power.mount(board, disk)
    SimulatedRemote(board, pass_us).play("boot.py", "main.py")


class ReadableBoard(Board):
    """The laptop can ask for its files, to give them to the next power-up."""

    def __init__(self) -> None:
        super().__init__(Teensy())
        self._data_files: dict[str, str] = {}

    def readings(self) -> "dict[str, Any]":
        return {"data_files": self._data_files} if self._data_files else {}

    def read_data_files(self, folder: str = "") -> None:
        for name in os.listdir(f"{self.model.home}/{folder}"):
            path = f"{self.model.home}/{folder}{name}"
            if os.stat(path)[0] & _FOLDER:
                self.read_data_files(f"{folder}{name}/")
            elif not name.endswith(".py"):
                with open(path, "rb") as file:
                    self._data_files[folder + name] = packed(file.read())


def serve_a_roomy_teensy(disk: str, seed: int) -> None:
    """Its heap is huge, so the collections that a game asks for would only waste much time."""
    lazy_gc = missing.module("gc", gc, "disable enable isenabled mem_alloc mem_free")
    setattr(lazy_gc, "collect", lambda: None)
    setattr(lazy_gc, "threshold", lambda *_: -1)
    sys.modules["gc"] = lazy_gc  # type: ignore[assignment]
    board = ReadableBoard()
    board.clock.first_tick = seed  # no two power-ups of a board take exactly as long
    serve(board, disk, seed)
