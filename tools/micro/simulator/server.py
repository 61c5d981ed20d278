"""Runs the game on the simulated board for tools/autoplay/simulator.py."""

import builtins
import gc
import hashlib
import os
import random
import sys

from ..shared.remote import MAIN, PASS_US, Remote, packed
from ..shared.type_hints import Any, Callable, Iterator
from . import fakes, memory_use, missing, watchdog
from .board import Board
from .models import model_named

_OUR_CALLS = 10  # that the simulator makes beneath the game's own
_FOLDER = 0x4000  # in the first number of os.stat()


def _report_statements_to(listener: object) -> None:
    """Sets __ran__ in each loaded file too, since finding it among the built-ins is slow."""
    setattr(builtins, "__ran__", listener)
    MAIN["__ran__"] = listener
    for name in filter(memory_use.is_the_games, sys.modules):
        setattr(sys.modules[name], "__ran__", listener)


class SimulatedRemote(Remote):
    """A Remote that also reports the statements that ran, and any unsimulated feature used."""

    def __init__(self, board: Board, pass_us: int) -> None:
        super().__init__(board, pass_us)
        self._ran: dict[int, None] = {}  # as instrument/statements.py numbers them
        _report_statements_to(self._ran.setdefault)
        watchdog.time_with(self._processor_ms)
        board.clock.after_sleep = self._after_the_first_sleep

    def _after_the_first_sleep(self) -> None:
        _report_statements_to(MAIN["__ran__"])
        self._board.clock.after_sleep = self.after_sleep
        self.after_sleep()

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
        """Asks the laptop for our processor time. Wall time would count other programs too."""
        self.send({"asks": "processor_ms"})
        return int(sys.stdin.readline())


def serve(board: Board, disk: str, seed: int, pass_us: int = PASS_US) -> None:
    random.seed(seed)
    fakes.install(board)
    fakes.disable_stdin()
    fakes.mount(board, disk)
    SimulatedRemote(board, pass_us).play("boot.py", "main.py")


class InspectableBoard(Board):
    """A board that the laptop can query. Each answer goes with the next reply."""

    _answer: object = None

    def readings(self) -> "dict[str, Any]":
        answer = self._answer
        self._answer = None
        return {"answer": answer}

    def read_changed_data(self, hashes: "dict[str, str]") -> None:
        """Finds the data files that differ from `hashes`. To send them all would be slow."""
        self._answer = {
            path: packed(data)
            for path, data in _data_files_in(self.model.home, "")
            if hashlib.sha256(data).digest().hex() != hashes.get(path)
        }

    def measure_memory(self) -> None:
        use = memory_use.MemoryUse(MAIN)
        self._largest = use.largest
        self._answer = use.bytes, self.model.free_bytes

    def track_the_largest(self) -> None:
        self._tracker = memory_use.GrowthTracker(self._largest)
        _report_statements_to(self._tracker.ran)

    def find_the_cause(self) -> None:
        self._answer = self._tracker.cause

    def print_each_statement(self) -> None:
        _report_statements_to(lambda number: print("ran", number))


def _data_files_in(home: str, folder: str) -> "Iterator[tuple[str, bytes]]":
    for name in os.listdir(f"{home}/{folder}"):
        path = f"{home}/{folder}{name}"
        if os.stat(path)[0] & _FOLDER:
            yield from _data_files_in(home, f"{folder}{name}/")
        elif not name.endswith(".py"):
            with open(path, "rb") as file:
                yield folder + name, file.read()


def _calls_left() -> int:
    try:
        return 1 + _calls_left()
    except RuntimeError:
        return 0


def _after_calls(count: int, action: "Callable[[], None]") -> None:
    if count > 0:
        _after_calls(count - 1, action)
    else:
        action()


def serve_for_the_marker(model: str, disk: str, seed: int) -> None:
    """Runs the game with a board's limit on call depth, and with its slow `gc` calls ignored."""
    kept = "disable enable isenabled mem_alloc mem_free"
    missing.partial_module("gc", gc, kept, collect=lambda: None, threshold=lambda *_: -1)
    board = InspectableBoard(model_named(model))
    board.clock.first_tick = seed  # no two power-ups of a board take exactly as long
    calls_too_many = _calls_left() - board.model.deepest_calls - _OUR_CALLS
    _after_calls(calls_too_many, lambda: serve(board, disk, seed))
