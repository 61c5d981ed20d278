"""Ctrl-C, `kill` and a closed terminal, on the laptop."""

import contextlib
import signal
from collections.abc import Callable, Iterator
from types import FrameType

_STOPS = [
    getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP") if hasattr(signal, name)
]


@contextlib.contextmanager
def on_stop(handler: Callable[[int, FrameType | None], object]) -> Iterator[None]:
    """Handle Ctrl-C, `kill` and a closed terminal alike."""
    before = {stop: signal.signal(stop, handler) for stop in _STOPS}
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
