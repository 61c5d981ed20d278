"""Handles the signals that stop a command: Ctrl-C, Ctrl-Break, `kill` and a closed terminal."""

import contextlib
import signal
from collections.abc import Callable, Iterator
from types import FrameType

_NAMES = ("SIGINT", "SIGBREAK", "SIGTERM", "SIGHUP")  # SIGBREAK is Ctrl-Break, on Windows


@contextlib.contextmanager
def on_stop(handler: Callable[[int, FrameType | None], object]) -> Iterator[None]:
    """Uses one handler for all of those signals during the block."""
    stops = [getattr(signal, name) for name in _NAMES if hasattr(signal, name)]
    before = {stop: signal.signal(stop, handler) for stop in stops}
    try:
        yield
    finally:
        for stop, old in before.items():
            signal.signal(stop, old)


@contextlib.contextmanager
def uninterrupted() -> Iterator[None]:
    """Delays Ctrl-C and the other signals until the block is over."""
    stops = []
    with on_stop(lambda number, _: stops.append(number)):
        yield
    if stops:
        raise KeyboardInterrupt
