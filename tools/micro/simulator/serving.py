"""Runs the game on the simulated board for tools/rig/simulator.py."""

import builtins
import gc
import hashlib
import os
import random
import sys

from ..shared.hints import Any, Callable, Iterator
from ..shared.remote import MAIN, PASS_US, Remote, packed
from . import missing, power, scales, watchdog
from .board import Board
from .models import model_named

_OUR_CALLS = 10  # that the simulator makes beneath the game's own
_FOLDER = 0x4000  # in the first number of os.stat()


def _report_statements_to(listener: object) -> None:
    """Each loaded file gets the name too, since a search that ends among the built-ins is slow."""
    setattr(builtins, "__ran__", listener)
    MAIN["__ran__"] = listener
    for name in filter(scales.is_the_games, sys.modules):
        setattr(sys.modules[name], "__ran__", listener)


class SimulatedRemote(Remote):
    """It also tells which statements ran, and what the game asked for that is not simulated."""

    def __init__(self, board: Board, pass_us: int) -> None:
        super().__init__(board, pass_us)
        self._ran: dict[int, None] = {}  # as tracing/statements.py numbers them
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
        """Only the laptop knows. Its wall clock would count the time that others take, too."""
        self.send({"asks": "processor_ms"})
        return int(sys.stdin.readline())


def serve(board: Board, disk: str, seed: int, pass_us: int = PASS_US) -> None:
    random.seed(seed)
    power.install(board)
    power.unplug_the_keyboard()
    power.mount(board, disk)
    SimulatedRemote(board, pass_us).play("boot.py", "main.py")


class ExaminedBoard(Board):
    """The laptop can ask it questions. Each answer goes with the next reply."""

    _answer: object = None

    def readings(self) -> "dict[str, Any]":
        answer = self._answer
        self._answer = None
        return {"answer": answer}

    def read_changed_data(self, hashes: "dict[str, str]") -> None:
        """`hashes` has each file as it was installed. To send a large one back would be slow."""
        self._answer = {
            path: packed(data)
            for path, data in _data_files_in(self.model.home, "")
            if hashlib.sha256(data).digest().hex() != hashes.get(path)
        }

    def weigh(self) -> None:
        weighing = scales.Weighing(MAIN)
        self._largest = weighing.largest
        self._answer = weighing.bytes, self.model.free_bytes

    def stake_out_the_largest(self) -> None:
        self._stakeout = scales.Stakeout(self._largest)
        _report_statements_to(self._stakeout.ran)

    def name_the_culprit(self) -> None:
        self._answer = self._stakeout.culprit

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


def serve_for_the_marks(model: str, disk: str, seed: int) -> None:
    """Its heap is huge, so the collections that a game asks for would only waste much time."""
    lazy_gc = missing.module("gc", gc, "disable enable isenabled mem_alloc mem_free")
    setattr(lazy_gc, "collect", lambda: None)
    setattr(lazy_gc, "threshold", lambda *_: -1)
    sys.modules["gc"] = lazy_gc  # type: ignore[assignment]
    board = ExaminedBoard(model_named(model))
    board.clock.first_tick = seed  # no two power-ups of a board take exactly as long
    calls_too_many = _calls_left() - board.model.deepest_calls - _OUR_CALLS
    _after_calls(calls_too_many, lambda: serve(board, disk, seed))
