"""Whether the game, and the OLED's driver, will start on the board."""

import builtins
import gc
import sys
import time

from ..shared.hints import Any
from ..shared.lcd import SIZE
from .sandbox import StandIn, nothing, sandboxed

COLLECT_EVERY_BYTES = 64_000  # as in our boot.py
PASSES = 100
MS_A_PASS = 700  # so that those passes get beyond the longest welcome
MOST_SLEEPS = 1000


class FastClock:
    """It ends the game, with an error that the game does not catch, once that has run a while."""

    def __init__(self) -> None:
        self.has_ended_it = False
        self._passes = 0
        self._sleeps = 0

    def ticks_ms(self) -> int:
        self._passes += 1
        if self._passes > PASSES:
            self.end()
        return self._passes * MS_A_PASS

    def sleep(self, _: float) -> None:
        self._sleeps += 1
        if self._sleeps > MOST_SLEEPS:
            self.end()

    def end(self, *_: object) -> None:
        self.has_ended_it = True
        raise SystemExit


def compile_all(paths: "list[str]") -> None:
    """This MicroPython may refuse syntax that the laptop takes, in a file that loads late."""
    gc.threshold(COLLECT_EVERY_BYTES)
    for path in paths:
        with open(path) as file:
            compile(file.read(), path, "exec")


def why_it_does_not_start(changes: "dict[str, object]", *files: str) -> str:
    """Runs those files as a power-up would, with `changes` made to the settings."""
    clock = FastClock()
    fast = StandIn(time, ticks_ms=clock.ticks_ms, sleep=clock.sleep, sleep_ms=clock.sleep)
    setattr(builtins, "input", clock.end)  # a game that asks a question has started
    scope = {"__name__": "__main__"}

    def run() -> str:
        if changes:
            _pretend_to_save(changes)
        for name in files:
            try:
                execfile(name, scope)  # type: ignore[name-defined]
            except SystemExit:
                if name == "boot.py":
                    return "boot.py never ends, and USB would then never start"
        return "" if clock.has_ended_it else "main.py ends, and never reaches its loop"

    return str(sandboxed(run, time=fast))


def _pretend_to_save(changes: "dict[str, object]") -> None:
    from firmware.storage import settings

    try:
        stored: Any = settings.read()
    except ValueError:  # flash will set the file aside
        stored = {}
    stored.update(changes)
    setattr(settings, "read", lambda: stored)


def oled_driver_works() -> bool:
    """On a bus that takes anything, so that no panel need be there."""
    from drivers.oled import Oled

    any_bus: Any = StandIn(None, writeto=nothing, writevto=nothing)
    try:
        Oled(any_bus, bytearray(SIZE))
    except Exception:
        sys.modules.pop("ssd1306", None)
        return False
    return True
