"""Ctrl-C, `kill` and a closed terminal, on the laptop."""

import contextlib
import signal
from collections.abc import Callable, Iterator
from types import FrameType

_NAMES = ("SIGINT", "SIGBREAK", "SIGTERM", "SIGHUP")  # SIGBREAK is Ctrl-Break, on Windows


@contextlib.contextmanager
def on_stop(handler: Callable[[int, FrameType | None], object]) -> Iterator[None]:
    """Handle Ctrl-C, `kill` and a closed terminal alike."""
    stops = [getattr(signal, name) for name in _NAMES if hasattr(signal, name)]
    before = {stop: signal.signal(stop, handler) for stop in stops}
    try:
        yield
    finally:
        for stop, old in before.items():
            signal.signal(stop, old)


@contextlib.contextmanager
def uninterrupted() -> Iterator[None]:
    """A Ctrl-C takes effect when the block is over."""
    stops = []
    with on_stop(lambda number, _: stops.append(number)):
        yield
    if stops:
        raise KeyboardInterrupt
