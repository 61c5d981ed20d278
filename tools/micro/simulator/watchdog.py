"""Ends an endless loop from inside. tracing/loops.py makes each loop of the firmware call this."""

import builtins
from time import ticks_diff, ticks_ms

from ..shared.hints import Callable, Iterable
from . import missing

PATIENCE_MS = 2000  # of one loop's turning, with no sleep
LOOK_EVERY_MS = 100  # by the wall clock. A look at the stopwatch may be a question to the laptop.
FOR_LOOPS_GRACE_MS = 500  # so that an endless `while` is blamed before a `for` that it calls
SHORT = 1000  # items

halted_by: "BaseException | None" = None
_stopwatch: "Callable[[], int]" = int
_glanced_at = ticks_ms()  # by the wall clock
_began_ms: "int | None" = None  # by the stopwatch, at the first look since the last sleep
_looped_ms = 0
_first_turned_ms: "dict[str, int]" = {}  # what _looped_ms was when each loop was first seen
_refusals_before = 0


class LockUp(BaseException):
    pass


class SimulatorLimit(BaseException):
    """The game may be right, but it cannot run here."""


def time_with(stopwatch: "Callable[[], int]") -> None:
    global _stopwatch
    _stopwatch = stopwatch
    feed()


def feed() -> None:
    global _began_ms, _looped_ms
    _began_ms = None
    _looped_ms = 0


def halt(error: BaseException) -> None:
    """For good: code that catches everything gets it again from its next loop."""
    global halted_by
    halted_by = halted_by or error
    raise error


def turning(place: str, grace_ms: int = 0) -> bool:
    if halted_by:
        raise type(halted_by)(*halted_by.args)
    if ticks_diff(ticks_ms(), _glanced_at) > LOOK_EVERY_MS:
        _look_at_the_stopwatch()
    if _looped_ms and _ms_in_the_loop(place) > PATIENCE_MS + grace_ms:
        if missing.refusals > _refusals_before:  # it keeps trying again what is not simulated
            halt(SimulatorLimit(missing.last_refusal))
        halt(LockUp(f"a lock-up in {place}: this loop does not end"))
    return True


def _ms_in_the_loop(place: str) -> int:
    """Not the time of an earlier loop, nor of a laptop that has slept."""
    return _looped_ms - _first_turned_ms.setdefault(place, _looped_ms)


def _look_at_the_stopwatch() -> None:
    global _glanced_at, _began_ms, _looped_ms, _refusals_before
    now_ms = _stopwatch()
    if _began_ms is None:
        _began_ms = now_ms
        _first_turned_ms.clear()
        _refusals_before = missing.refusals
    _looped_ms = now_ms - _began_ms
    _glanced_at = ticks_ms()


def each(place: str, items: "Iterable[object]") -> "Iterable[object]":
    """A short loop counts as one turn, which saves much of the game's time."""
    turning(place, FOR_LOOPS_GRACE_MS)
    cannot_grow = type(items) in (tuple, range, str)
    if cannot_grow and len(items) < SHORT:  # type: ignore[arg-type]
        return items
    return _watched(place, items)


def _watched(place: str, items: "Iterable[object]") -> "Iterable[object]":
    free_turns = SHORT
    for item in items:
        if free_turns:
            free_turns -= 1
        else:
            turning(place, FOR_LOOPS_GRACE_MS)
        yield item


setattr(builtins, "__turning__", turning)
setattr(builtins, "__each__", each)
