"""What page/board.js calls. A browser cannot block, so it asks for passes of the loop."""

import binascii
import builtins
import gc
import json
import time

from ..shared.hints import Any, Iterator
from ..shared.remote import PASS_US
from ..shared.tracebacks import traceback_of
from ..simulator import missing, power, watchdog
from ..simulator.board import Board
from ..simulator.models import model_named
from . import aside, output
from .insight import Insight
from .keys import Keys
from .news import News

PUSH_MS = 18  # by then, the firmware has made up its mind about a push
READ_US = 5
READS_A_PASS = 8  # seven switches and the knob
MOST_READS_A_PASS = 1500  # more is a loop that waits for a switch
AHEAD_MS = 250  # a switch that is read this long before the page gets there cannot be right
MOST_LOOKS_AHEAD = 3  # a look or two after a sleep is not a wait
MOST_IDLE_TURNS = 20  # of a loop that may be waiting for an interrupt
DEAF_MS = 3000
COLLECT_EVERY_BYTES = 200_000

CANNOT_WAIT = (
    "this page cannot wait for a switch or the knob here, though a board and make marks may run "
    "it. Move the loop to the top level of main.py."
)
CANNOT_STOP = "this page cannot pass a StopIteration out of a function that waits. A board can."
DEAF = "main.py, line {}: this loop has not read a switch for 3 seconds. Nor would it on a board."


def _result(of_a_call: "Any") -> "Any":
    """A function that waits has become a generator. A built-in method may share its name."""
    if type(of_a_call).__name__ != "generator":
        return of_a_call
    try:
        return (yield from of_a_call)
    except RuntimeError as error:
        if "StopIteration" in str(error):
            watchdog.halt(watchdog.SimulatorLimit(CANNOT_STOP))
        raise


class Console:
    """One power-up. The next has an interpreter of its own."""

    def __init__(self, model: str, disk: str, main: str, adapter: str) -> None:
        """`main` is main.py as page/turns.py has rewritten it."""
        board = Board(model_named(model))
        board.clock.after_sleep = self._look
        board.on_read = self._note_a_read
        self._board = board
        self._source = main
        self._keys = Keys()
        self._news = News()
        self._page_ms = 0  # the time that the page has reached
        self._woke_ms = 0
        self._read_ms = 0
        self._loop_line = 0  # of the loop in main.py that last turned
        self._idle_turns = 0
        self._glass = ""  # the contrast and the picture, in hex
        # Code that awaits can keep its names only here, which is where a board keeps main.py's.
        self._scope = __import__("__main__").__dict__
        self._insight = Insight(board, self._scope, adapter)
        self._loop: Any = self._run_the_files()
        watchdog.time_with(time.ticks_ms)
        power.install(board)
        power.unplug_the_keyboard()
        power.mount(board, disk)
        output.capture(lambda text: self._news.add_printed(board.clock.ms, text))
        setattr(builtins, "__turn__", self._turn)
        setattr(builtins, "__result__", _result)

    def compile(self) -> None:
        """Only under runPythonAsync does MicroPython allow main.py's `await`."""
        self._scope.clear()
        self._scope["__name__"] = "__main__"
        try:
            source = {"source": self._source}
            self._main = eval("compile(source, 'main.py', 'exec')", self._scope, source)
        except Exception as error:
            self._main = error

    def hold(self, switch: str) -> None:
        """From before the power comes on."""
        self._board.set_switch(switch, True)

    def _run_the_files(self) -> "Iterator[None]":
        execfile("boot.py", self._scope)  # type: ignore[name-defined]
        if isinstance(self._main, Exception):
            raise self._main
        yield from eval(self._main, self._scope) or ()
        raise SystemExit("main.py has ended")

    def report(self, of_the_crash: bool) -> str:
        return json.dumps(self._insight.crash if of_the_crash else self._insight.report())

    def unspellable(self, text: str) -> str:
        return str(aside.attempt(lambda: aside.unspellable(text), ""))

    def raise_best(self, score: int) -> None:
        aside.attempt(lambda: aside.raise_best(self._scope["app"], score))

    def set_switch(self, switch: str, closed: bool) -> None:
        self._keys.change(switch, closed, self._page_ms)

    def set_knob(self, position: float) -> None:
        self._board.set_knob(position)

    def run(self, ms: int, to_a_change: bool) -> str:
        """Returns the news that is due, in JSON."""
        clock = self._board.clock
        at_first = self._glass
        gc.threshold(COLLECT_EVERY_BYTES)  # whatever the game has set: this heap is never full
        self._page_ms += ms
        watchdog.feed()
        while self._loop and clock.ms < self._page_ms:
            before = self._glass
            self._run_a_pass()
            self._insight.end_pass(self._glass if self._glass != before else None)
            if to_a_change and self._glass != at_first:
                self._page_ms = max(clock.ms, self._keys.last_closed_ms + PUSH_MS)
        return json.dumps(dict(self._news.take(self._page_ms), notice=self._notice()))

    def _notice(self) -> str:
        if not self._loop:
            return ""
        if missing.last_refusal:
            return missing.last_refusal
        is_deaf = self._loop_line and self._page_ms - self._read_ms > DEAF_MS
        return DEAF.format(self._loop_line) if is_deaf else ""

    def _run_a_pass(self) -> None:
        clock = self._board.clock
        stopped_by = None
        self._reads = 0
        self._looks_ahead = 0
        try:
            self._work_the_switches()
            clock.sleep_us(PASS_US - READS_A_PASS * READ_US)
            self._pass_began_us = clock.now_us()
            next(self._loop)
        except BaseException as error:
            stopped_by = error
        if watchdog.halted_by:
            stopped_by = watchdog.halted_by
            self._page_ms = clock.ms  # which may be hours ahead by now
        if stopped_by:
            self._loop = None
            self._news.add(clock.ms, "traceback", traceback_of(stopped_by))
        self._look()

    def _work_the_switches(self) -> None:
        board = self._board
        for when_ms, switch, closed in self._keys.due(board.clock.ms):
            board.set_switch(switch, closed)
            if board.clock.ms > when_ms + AHEAD_MS and board.wires[switch].on_edge:
                missing.not_simulated("interrupts during a sleep, so this one came late")

    def _turn(self, line: int) -> "Any":
        """main.py's loops await this. One that nothing outside could end is the watchdog's."""
        self._insight.attach()
        self._loop_line = line
        self._idle_turns += 1
        may_be_interrupted = self._idle_turns > MOST_IDLE_TURNS and self._board.can_interrupt()
        time_has_passed = self._board.clock.now_us() != self._pass_began_us
        if may_be_interrupted or time_has_passed:
            self._idle_turns = 0
            yield
        return True

    def _note_a_read(self) -> None:
        clock = self._board.clock
        clock.spend(READ_US)
        watchdog.feed()
        self._reads += 1
        if clock.ms > self._page_ms + AHEAD_MS and clock.ms != self._read_ms:
            self._looks_ahead += 1
        if self._reads > MOST_READS_A_PASS or self._looks_ahead > MOST_LOOKS_AHEAD:
            watchdog.halt(watchdog.SimulatorLimit(CANNOT_WAIT))
        self._read_ms = clock.ms

    def _look(self) -> None:
        """At each sleep, so that a picture which the firmware holds by sleeping is seen."""
        lcd = self._board.lcd
        if lcd.dirty and lcd.bytes_received:
            lcd.dirty = False
            glass = binascii.hexlify(bytes([lcd.vop]) + lcd.picture()).decode()
            if glass != self._glass:
                self._glass = glass
                is_in_set_up = bool(getattr(self._scope.get("app"), "set_up", None))
                self._news.add(self._woke_ms, "picture", glass)
                self._news.add(self._woke_ms, "setUp", is_in_set_up)
        self._woke_ms = self._board.clock.ms
