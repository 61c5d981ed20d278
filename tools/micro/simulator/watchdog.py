"""Ends an endless loop from inside. tracing/loops.py makes each loop of the firmware call this."""

import builtins

from ..shared.hints import Callable, Iterable
from . import missing

PATIENCE_MS = 2000  # of looping with no sleep
LONGEST_GAP_MS = 500  # more between two looks is a file being compiled, or a laptop that stalled
FOR_LOOPS_GRACE_MS = 500  # so that an endless `while` is blamed before a `for` that it calls
SHORT = 1000  # items

halted_by: "BaseException | None" = None
_stopwatch: "Callable[[], int]" = int
_turns_between_looks = 1
_turns = 0
_looked_at_ms = 0
_looped_ms = 0
_refusals_before = 0


class LockUp(BaseException):
    pass


class SimulatorLimit(BaseException):
    """The game may be right, but it cannot run here."""


def time_with(stopwatch: "Callable[[], int]", turns_between_looks: int) -> None:
    global _stopwatch, _turns_between_looks, halted_by
    _stopwatch = stopwatch
    _turns_between_looks = turns_between_looks
    halted_by = None
    feed()


def feed() -> None:
    global _turns, _looped_ms
    _turns = 0
    _looped_ms = 0


def halt(error: BaseException) -> None:
    """For good: code that catches everything gets it again from its next loop."""
    global halted_by
    halted_by = halted_by or error
    raise error


def turning(place: str, grace_ms: int = 0) -> bool:
    global _turns
    if halted_by:
        raise type(halted_by)(*halted_by.args)
    _turns += 1
    if _turns % _turns_between_looks == 0:
        _look_at_the_stopwatch()
    if _looped_ms > PATIENCE_MS + grace_ms:
        if missing.refusals > _refusals_before:  # it keeps trying again what is not simulated
            halt(SimulatorLimit(missing.last_refusal))
        halt(LockUp(f"a lock-up in {place}: this loop does not end"))
    return True


def _look_at_the_stopwatch() -> None:
    global _looked_at_ms, _looped_ms, _refusals_before
    now = _stopwatch()
    if _turns == _turns_between_looks:  # the first look since the last sleep
        _refusals_before = missing.refusals
    else:
        _looped_ms += min(now - _looked_at_ms, LONGEST_GAP_MS)
    _looked_at_ms = now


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
