"""Stops an endless loop. instrument/loops.py makes each loop of the game call this code."""

import builtins
from time import ticks_diff, ticks_ms

from ..shared.type_hints import Callable, Iterable
from . import missing

TIMEOUT_MS = 2000  # for one loop to run with no sleep
POLL_MS = 100  # by the wall clock, since reading the stopwatch may mean asking the laptop
FOR_LOOPS_GRACE_MS = 500  # so that an endless `while` is blamed before a `for` that it calls
SHORT = 1000  # items
_IMMUTABLE_TYPES = (tuple, range, str)

halted_by: "BaseException | None" = None
_stopwatch: "Callable[[], int]" = int
_checked_at = ticks_ms()  # by the wall clock
_began_ms: "int | None" = None  # by the stopwatch, at its first reading since the last sleep
_looped_ms = 0
_first_turned_ms: "dict[str, int]" = {}  # what _looped_ms was when each loop was first seen
_refusals_before = 0


class LockUp(BaseException):
    pass


class SimulatorLimit(BaseException):
    """The game may be right, but the simulator cannot run it."""


def time_with(stopwatch: "Callable[[], int]") -> None:
    global _stopwatch
    _stopwatch = stopwatch
    feed()


def feed() -> None:
    global _began_ms, _looped_ms
    _began_ms = None
    _looped_ms = 0


def halt(error: BaseException) -> None:
    """Raises an error, and makes every later loop raise it again in case the game catches it."""
    global halted_by
    halted_by = halted_by or error
    raise error


def turning(place: str, grace_ms: int = 0) -> bool:
    if halted_by:
        raise type(halted_by)(*halted_by.args)
    if ticks_diff(ticks_ms(), _checked_at) > POLL_MS:
        _read_the_stopwatch()
    if _looped_ms and _ms_in_the_loop(place) > TIMEOUT_MS + grace_ms:
        if missing.refusals > _refusals_before:  # it keeps trying again what is not simulated
            halt(SimulatorLimit(missing.last_refusal))
        halt(LockUp(f"a lock-up in {place}: this loop does not end"))
    return True


def _ms_in_the_loop(place: str) -> int:
    """Returns the time spent in one loop, without that of earlier loops or a suspended laptop."""
    return _looped_ms - _first_turned_ms.setdefault(place, _looped_ms)


def _read_the_stopwatch() -> None:
    global _checked_at, _began_ms, _looped_ms, _refusals_before
    now_ms = _stopwatch()
    if _began_ms is None:
        _began_ms = now_ms
        _first_turned_ms.clear()
        _refusals_before = missing.refusals
    _looped_ms = now_ms - _began_ms
    _checked_at = ticks_ms()


def each(place: str, items: "Iterable[object]") -> "Iterable[object]":
    """Guards a `for` loop. A short one counts as a single iteration, which is much faster."""
    turning(place, FOR_LOOPS_GRACE_MS)
    cannot_grow = type(items) in _IMMUTABLE_TYPES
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
