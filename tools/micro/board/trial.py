"""Starts the game, with the real disk and the real clock, and tells flash/trial.py how it goes."""

import builtins
import os
import sys
import time

import machine

from ..shared.engine import Engine
from ..shared.fake_modules import fake_module
from ..shared.type_hints import Any
from .swap import roll_back
from .wrappers import PinClass, Wrapper

ALIVE = "\x1d+"
STARTED = "\x1d!"
IGNORING = "\x1d?"
AFTER_THE_WELCOME_MS = 500
USUAL_WELCOME_MS = 2000
TIME_TO_STOP_S = 10  # after that, the game must be ignoring Ctrl-C
READS_OF_A_WAIT = 30  # with no update between them
RESTARTS = "It restarts the board, which would then do so again and again"
WATCHDOG = "A watchdog cannot be stopped, and would restart the board during every flash"


class Refused(BaseException):
    """The game has made a call that flash forbids. It is no Exception, which a game may catch."""


class Watcher:
    def __init__(self) -> None:
        self._home = os.getcwd()
        self._began: int | None = None
        self._seconds = -1
        self._started_at: int | None = None
        self._reads = 0

    def listen_to_the_engine(self) -> None:
        try:
            Engine({}).listen(self._note_an_update)
        except Exception:  # main.py will meet the same error, unless it does without the engine
            pass

    def listen_to_the_inputs(self) -> None:
        setattr(builtins, "input", self._wait_for_good)
        _fake_the_machine_module(Pin=PinClass(machine.Pin, wrap=self._watched))

    def _watched(self, real: "Any", setup: "tuple[int, ...]") -> object:
        def value() -> object:
            self._reads += 1
            if self._reads >= READS_OF_A_WAIT:
                self._report_started()
            return real.value()

        is_a_switch = setup[:1] == (machine.Pin.IN,) and len(setup) > 1
        return _Switch(real, value=value, irq=self._wait_for_good) if is_a_switch else real

    def _wait_for_good(self, *_: object, **__: object) -> None:
        while True:
            self._report_started()
            time.sleep_ms(1)

    def _note_an_update(self) -> None:
        self._reads = 0
        if self._began is None:
            self._began = time.ticks_ms()
        age_ms = time.ticks_diff(time.ticks_ms(), self._began)
        welcome_ms = getattr(sys.modules.get("firmware.rules"), "WELCOME_MS", USUAL_WELCOME_MS)
        if age_ms > welcome_ms + AFTER_THE_WELCOME_MS:
            self._report_started()
        elif age_ms // 1000 > self._seconds:
            self._seconds = age_ms // 1000
            print(ALIVE, end="")

    def _report_started(self) -> None:
        if self._started_at is None:
            self._started_at = time.time()
            print(STARTED, end="")
        elif time.time() > self._started_at + TIME_TO_STOP_S:
            os.chdir(self._home)
            roll_back()  # or the board would be locked for good
            print(IGNORING)
            time.sleep_ms(100)
            machine.reset()


class _Switch(Wrapper):
    def __call__(self) -> object:
        return self.value()


def _fake_the_machine_module(**more: object) -> None:
    """Forbids resets, which would drop USB and leave this game installed with no rollback."""
    restart = _refusal(RESTARTS)
    watchdog = _refusal(WATCHDOG)
    fake_module("machine", machine, reset=restart, deepsleep=restart, WDT=watchdog, **more)


def _refusal(why: str) -> object:
    def refuse(*_: object, **__: object) -> None:
        raise Refused(why)

    return refuse


def run_boot(path: str) -> None:
    _fake_the_machine_module()
    with open(path) as file:
        exec(compile(file.read(), "boot.py", "exec"), {"__name__": "__main__"})


def run_main(listen_to_the_inputs: bool) -> None:
    """Runs main.py with the names and modules that boot.py has left, and reports its progress."""
    repl = __import__("__main__")
    sys.modules.update(repl.BOOTS_MODULES)
    _fake_the_machine_module()
    watcher = Watcher()
    if listen_to_the_inputs:
        watcher.listen_to_the_inputs()
    try:
        watcher.listen_to_the_engine()
        execfile("main.py", repl.BOOTS_NAMES)  # type: ignore[name-defined]
    except SystemExit as error:  # which the REPL would take for a reset
        sys.print_exception(error)
