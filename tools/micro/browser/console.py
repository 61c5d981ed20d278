"""The interface that page/board.js calls. A browser cannot block, so it asks for passes."""

import binascii
import builtins
import gc
import json
import time

from ..shared.remote import PASS_US
from ..shared.tracebacks import traceback_of
from ..shared.type_hints import Any, Iterator
from ..simulator import fakes, missing, watchdog
from ..simulator.board import Board
from ..simulator.models import model_named
from . import output, safe_calls
from .debugger import Debugger
from .keys import Keys
from .outbox import Outbox

PUSH_MS = 18  # by then, the firmware has made up its mind about a push
READ_US = 5
READS_A_PASS = 8  # seven switches and the knob
MOST_READS_A_PASS = 1500  # more is a loop that waits for a switch
AHEAD_MS = 250  # a switch that is read this long before the page gets there cannot be right
MOST_READS_AHEAD = 3  # a read or two after a sleep is not a wait
MOST_IDLE_TURNS = 20  # of a loop that may be waiting for an interrupt
NO_READ_MS = 3000
COLLECT_EVERY_BYTES = 200_000

CANNOT_WAIT = (
    "this page cannot wait for a switch or the knob here, though a board and make marks may run "
    "it. Move the loop to the top level of main.py."
)
CANNOT_STOP = "this page cannot pass a StopIteration out of a function that waits. A board can."
NO_READ = (
    "main.py, line {}: this loop has not read a switch for 3 seconds. Nor would it on a board."
)


def _result(of_a_call: "Any") -> "Any":
    """Awaits a call's result if it is a generator. A built-in method may share the name."""
    if type(of_a_call).__name__ != "generator":
        return of_a_call
    try:
        return (yield from of_a_call)
    except RuntimeError as error:
        if "StopIteration" in str(error):
            watchdog.halt(watchdog.SimulatorLimit(CANNOT_STOP))
        raise


class Console:
    """Runs the game for one power-up. The next power-up gets a new interpreter."""

    def __init__(self, model: str, disk: str, main: str, adapter: str) -> None:
        """`main` is main.py as page/async_rewrite.py has rewritten it."""
        board = Board(model_named(model))
        board.clock.after_sleep = self._send_any_new_picture
        board.on_read = self._note_a_read
        self._board = board
        self._source = main
        self._keys = Keys()
        self._outbox = Outbox()
        self._page_ms = 0  # the time that the page has reached
        self._woke_ms = 0
        self._read_ms = 0
        self._loop_line = 0  # of the loop in main.py that last turned
        self._idle_turns = 0
        self._picture = ""  # the contrast and the picture, in hex
        # Code that awaits can keep its names only here, which is where a board keeps main.py's.
        self._scope = __import__("__main__").__dict__
        self._debugger = Debugger(board, self._scope, adapter)
        self._loop: Any = self._run_the_files()
        watchdog.time_with(time.ticks_ms)
        fakes.install(board)
        fakes.disable_stdin()
        fakes.mount(board, disk)
        output.capture(lambda text: self._outbox.add_printed(board.clock.ms, text))
        setattr(builtins, "__turn__", self._turn)
        setattr(builtins, "__result__", _result)

    def compile(self) -> None:
        """Compiles main.py. MicroPython allows its `await` only under runPythonAsync."""
        self._scope.clear()
        self._scope["__name__"] = "__main__"
        try:
            source = {"source": self._source}
            self._main = eval("compile(source, 'main.py', 'exec')", self._scope, source)
        except Exception as error:
            self._main = error

    def hold(self, switch: str) -> None:
        """Closes a switch before the board powers up."""
        self._board.set_switch(switch, True)

    def _run_the_files(self) -> "Iterator[None]":
        execfile("boot.py", self._scope)  # type: ignore[name-defined]
        if isinstance(self._main, Exception):
            raise self._main
        yield from eval(self._main, self._scope) or ()
        raise SystemExit("main.py has ended")

    def report(self, of_the_crash: bool) -> str:
        return json.dumps(self._debugger.crash if of_the_crash else self._debugger.report())

    def unspellable(self, text: str) -> str:
        return str(safe_calls.attempt(lambda: safe_calls.unspellable(text), ""))

    def raise_best(self, score: int) -> None:
        safe_calls.attempt(lambda: safe_calls.raise_best(self._scope["app"], score))

    def set_switch(self, switch: str, closed: bool) -> None:
        self._keys.change(switch, closed, self._page_ms)

    def set_knob(self, position: float) -> None:
        self._board.set_knob(position)

    def run(self, ms: int, to_a_change: bool) -> str:
        """Runs the game for `ms`, and returns the output that is due, as JSON."""
        clock = self._board.clock
        at_first = self._picture
        gc.threshold(COLLECT_EVERY_BYTES)  # whatever the game has set: this heap is never full
        self._page_ms += ms
        watchdog.feed()
        while self._loop and clock.ms < self._page_ms:
            before = self._picture
            self._run_a_pass()
            self._debugger.end_pass(self._picture if self._picture != before else None)
            if to_a_change and self._picture != at_first:
                self._page_ms = max(clock.ms, self._keys.last_closed_ms + PUSH_MS)
        return json.dumps(dict(self._outbox.take(self._page_ms), notice=self._notice()))

    def _notice(self) -> str:
        if not self._loop:
            return ""
        if missing.last_refusal:
            return missing.last_refusal
        reads_no_switch = self._loop_line and self._page_ms - self._read_ms > NO_READ_MS
        return NO_READ.format(self._loop_line) if reads_no_switch else ""

    def _run_a_pass(self) -> None:
        clock = self._board.clock
        stopped_by = None
        self._reads = 0
        self._reads_ahead = 0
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
            self._outbox.add(clock.ms, "traceback", traceback_of(stopped_by))
        self._send_any_new_picture()

    def _work_the_switches(self) -> None:
        board = self._board
        for when_ms, switch, closed in self._keys.due(board.clock.ms):
            board.set_switch(switch, closed)
            if board.clock.ms > when_ms + AHEAD_MS and board.wires[switch].on_edge:
                missing.not_simulated("interrupts during a sleep, so this one came late")

    def _turn(self, line: int) -> "Any":
        """Yields to the page from a loop of main.py, if time or an interrupt could end the loop."""
        self._debugger.attach()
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
            self._reads_ahead += 1
        if self._reads > MOST_READS_A_PASS or self._reads_ahead > MOST_READS_AHEAD:
            watchdog.halt(watchdog.SimulatorLimit(CANNOT_WAIT))
        self._read_ms = clock.ms

    def _send_any_new_picture(self) -> None:
        """Sends any new picture. It runs at each sleep, so a picture held by a sleep is seen."""
        lcd = self._board.lcd
        if lcd.dirty and lcd.bytes_received:
            lcd.dirty = False
            picture = binascii.hexlify(bytes([lcd.vop]) + lcd.picture()).decode()
            if picture != self._picture:
                self._picture = picture
                is_in_set_up = bool(getattr(self._scope.get("app"), "set_up", None))
                self._outbox.add(self._woke_ms, "picture", picture)
                self._outbox.add(self._woke_ms, "setUp", is_in_set_up)
        self._woke_ms = self._board.clock.ms
